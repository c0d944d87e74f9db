// The smallest whole game: tap five times. `third-game.test.js` copies this folder to `src/games/`.
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { prefixPattern } from '../../../src/app/addresses.ts';
import type { App } from '../../../src/app/app.ts';
import { renderBar } from '../../../src/app/bar.ts';
import { AppElement } from '../../../src/app/element.ts';
import type { Game, GameListing, GameScreen } from '../../../src/app/game.ts';
import { renderModeEntry } from '../../../src/app/kit/widgets.ts';
import { randomId, type Save, type StartInfo } from '../../../src/app/storage/save.ts';
import { msg } from '../../../src/app/text.ts';
import { parseRecord } from '../../../src/core/parse-record.ts';
import { emptyRecord, formatRecord } from '../../../src/core/record.ts';

const ID = 'toy';
const ADDRESS = '#/toy';
const SLOT = 'toy/current';
const MODE = {
  id: 'tapping',
  get name() {
    return msg('Tapping');
  },
  get about() {
    return msg('Tap five times.');
  },
};
const TAPS_TO_WIN = 5;

function createSave(taps: number, { link, began }: StartInfo): Save {
  const record = formatRecord({ ...emptyRecord(ID, 1, {}), moves: Array(taps).fill('tap') });
  const summary = { score: taps, turns: taps, over: taps === TAPS_TO_WIN, undone: false };
  return {
    version: 1,
    id: randomId(),
    game: ID,
    mode: MODE.id,
    link,
    record,
    began,
    saved: Date.now(),
    ...summary,
  };
}

function countTaps(record: string): number {
  const { moves } = parseRecord({ game: ID, version: 1, checkSetup: () => ({}) }, record);
  if (moves.length > TAPS_TO_WIN) throw new Error('It has too many taps.');
  return moves.length;
}

@customElement('toy-screen')
class ToyScreen extends AppElement implements GameScreen {
  readonly gameId = ID;
  readonly address = ADDRESS;
  readonly board = Object.assign(document.createElement('button'), { textContent: 'Tap' });
  @state() save?: Save;

  constructor(app: App) {
    super(app);
    this.board.addEventListener('click', () => this.#tap());
  }

  protected override render(): TemplateResult {
    return html`<main>
      ${renderBar(this.app, MODE.name)}
      <p>Taps: ${this.save?.turns ?? 0}</p>
      ${this.board} ${this.app.notices.render(() => this.board.focus())}
    </main>`;
  }

  #tap(): void {
    // A write deletes the save before it, and a finished game must stay.
    const before = this.save?.over ? undefined : this.save;
    this.save = createSave((before?.turns ?? 0) + 1, before ?? { link: '', began: Date.now() });
    this.app.store.write(this.save, before);
  }
}

export function createToy(app: App): Game {
  const screen = new ToyScreen(app);

  async function load(save?: Save): Promise<void> {
    screen.save = save ?? (await app.store.current(SLOT));
  }

  async function open(signal: AbortSignal): Promise<void> {
    await load();
    if (!signal.aborted) app.show(screen);
  }

  const play = (save?: Save): Promise<void> => app.switchTo(screen, () => load(save));

  const listing: GameListing = {
    modes: [MODE],
    loadModeList: async () =>
      html`<ul class="modes">${renderModeEntry({ ...MODE, isCurrent: app.screen === screen, choose: () => play() })}</ul>`,
    resume: play,
    review: play,
    loadThumbnails: async () => (save, onOpen) =>
      html`<button @click=${onOpen}>Toy at ${save.turns}</button>`,
    statistics: (saves) => ({ counted: saves }),
    checkRecord: async (record, startInfo) => createSave(countTaps(record), startInfo),
  };

  return {
    id: ID,
    name: 'Toy',
    saveVersion: 1,
    slotOf: () => SLOT,
    routes: [{ pattern: prefixPattern(ADDRESS), open: (_hash, signal) => open(signal) }],
    open,
    loadListing: async () => listing,
  };
}
