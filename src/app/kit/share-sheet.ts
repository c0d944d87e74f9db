import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../core/messages.ts';
import { REPLAY_PATH } from '../../games/turn/app/routes.ts';
import { titleOf } from '../../games/turn/app/titles.ts';
import { isWon } from '../../games/turn/rules/modes.ts';
import { formatLink, searchEngine, type Trace } from '../../games/turn/workshop.ts';
import type { Services } from '../app.ts';
import { copyOrSelect, NOT_COPIED } from './clipboard.ts';
import { counted, formatNumber } from './format.ts';
import { closeSheets, Sheet } from './sheet.ts';

export interface Message {
  /** What the receiver will get to see. */
  about: string;
  text: string;
  hash: string;
}

/** Shows what will be sent, and leaves it there to select where neither the share sheet nor the clipboard works. */
export class ShareSheet extends Sheet {
  protected readonly heading = 'Share';
  readonly #message: Message;
  #status = '';

  constructor(services: Services, message: Message) {
    super(services);
    this.#message = message;
  }

  protected content(): TemplateResult {
    const { about, text, hash } = this.#message;
    const url = location.origin + location.pathname + hash;
    const whole = `${text}\n${url}`;
    const send = (): unknown => navigator.share({ text: whole }).catch(() => {});
    return html`<p>${about}</p>
      <textarea readonly rows="6" aria-label="Message" .value=${whole}></textarea>
      <div class="pair">
        ${'share' in navigator ? html`<button class="primary" @click=${send}>Send</button>` : nothing}
        <button class=${'share' in navigator ? '' : 'primary'} @click=${() => this.copy(whole)}>Copy</button>
        <button @click=${() => this.copy(url)}>Copy link only</button>
      </div>
      ${this.renderStatus()}`;
  }

  protected renderStatus(): TemplateResult {
    return html`<p class="status" role="status">${this.#status}</p>`;
  }

  protected async copy(text: string): Promise<void> {
    this.#status = (await copyOrSelect(text, this.dialog.querySelector('textarea'))) ? 'Copied.' : NOT_COPIED;
    this.update();
  }
}

/** Replays a record for `use`, or tells the player why it cannot be. */
export async function withTrace(
  services: Services,
  record: string,
  use: (trace: Trace) => unknown,
): Promise<void> {
  try {
    await use(await searchEngine.ask('trace', record));
  } catch (error) {
    closeSheets();
    services.notices.show('game', { text: messageOf(error) });
  }
}

function boastOf({ record, state }: Trace): string {
  const turns = counted(state.turns, 'turn');
  const title = `Tileturn ${titleOf(record.setup)}`;
  if (state.mode === 'puzzle')
    return isWon(state) ? `${title}: solved in ${turns}.` : `${title}: can you solve it?`;
  return `${title}: ${formatNumber(state.score)} in ${turns}. Can you beat it?`;
}

export function shareGame(services: Services, record: string): Promise<void> {
  return withTrace(services, record, (trace) =>
    new ShareSheet(services, {
      about:
        'The link holds the whole game. Whoever opens it can watch it, take it over, or race your score.',
      text: boastOf(trace),
      hash: `${REPLAY_PATH}/${formatLink(trace.record)}`,
    }).open(),
  );
}
