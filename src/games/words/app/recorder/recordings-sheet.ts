import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../../../../app/app.ts';
import { formatDay } from '../../../../app/kit/format.ts';
import { icon } from '../../../../app/kit/icons.ts';
import { ask } from '../../../../app/kit/question-sheet.ts';
import { Sheet } from '../../../../app/kit/sheet.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { scoreSheetOf } from '../../rules/recorder/score-sheet.ts';
import { namesOfPlayers } from '../names.ts';
import { playersOf, scoresOf } from '../summary.ts';
import { newRecording, type RecordingEditor } from './recording-editor.ts';
import { deleteRecording, describeUnreadable, listRecordings, type Recording } from './recordings.ts';

const BIN_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

export function namesIn({ names }: Pick<Recording, 'names'>): string[] {
  return namesOfPlayers(names.map((name) => ({ name: name.trim() || undefined })));
}

/** Lists the recordings on this device, to open or delete one. */
@customElement('words-recordings')
export class RecordingsSheet extends Sheet {
  readonly heading = msg('Recordings');
  /** Forward would give it the editor of a recorder that has closed since. */
  override readonly canReopen = false;

  constructor(
    app: App,
    private readonly editor: RecordingEditor,
  ) {
    super(app);
  }

  protected override render(): TemplateResult {
    const { recordings, unreadable } = listRecordings();
    return html`<button class="primary large" @click=${() => this.#open(newRecording())}>${msg('Record another game')}</button>
      <p>${msg('Each recording stays here until you delete it.')}</p>
      <ul class="modes recordings">${recordings.map((recording) => this.#renderRecording(recording))}</ul>
      ${unreadable > 0 ? html`<p class="warning">${describeUnreadable()}</p>` : nothing}`;
  }

  #renderRecording(recording: Recording): TemplateResult {
    const { end } = scoreSheetOf(recording);
    const players = playersOf({ players: namesIn(recording).map((name) => ({ name })) });
    const moves = plural(msg('{count} move | {count} moves'), { count: recording.entries.length });
    const label = msg(str`Delete ${players}`);
    return html`<li>
      <button aria-current=${recording.began === this.editor.recording.began} @click=${() => this.#open(recording)}>
        <span>
          <b translate="no">${players}</b> <em dir="ltr">${scoresOf(end)}</em>
          <small>${[formatDay(recording.began), moves, ...(end.isSettled ? [] : [msg('Unfinished')])].join(' · ')}</small>
        </span>
      </button>
      <button class="more" aria-label=${label} title=${label} @click=${() => this.#delete(recording, players)}>${icon(BIN_ICON)}</button>
    </li>`;
  }

  #open(recording: Recording): void {
    this.editor.open(recording);
    this.close();
  }

  async #delete(recording: Recording, players: string): Promise<void> {
    const isAgreed = await ask(this.app, {
      heading: msg('Delete this recording?'),
      text: msg(
        str`The moves of ${players} can then no longer be corrected. Any copy in Your games stays there.`,
      ),
      yes: msg('Delete'),
      no: msg('Keep it'),
      prefersNo: true,
    });
    if (!isAgreed) return;
    deleteRecording(recording);
    if (recording.began === this.editor.recording.began) this.editor.open(newRecording());
    this.focusHeading();
    this.requestUpdate();
  }
}
