import { html, type TemplateResult } from 'lit';
import type { Services } from '../../../app/app.ts';
import { ShareSheet } from '../../../app/kit/share-sheet.ts';
import { download } from '../../../app/kit/widgets.ts';
import { today } from '../../../ui/today.ts';
import { WORDS_REPLAY_PATH } from '../../turn/app/routes.ts';
import { formatGcg } from '../rules/index.ts';
import { formatLink } from '../workshop.ts';
import { playersOf, scoresOf } from './results.ts';
import type { Game } from './save.ts';

const ABOUT =
  'The link holds the whole game. Whoever opens it can watch it, review it or play on from any move.';
const WARNING =
  'This game is not over. The link and the file give away racks, and the link the bag too, so keep them from the other players.';

/** An imported game's notes can be more than a link may hold. */
function hashOf({ record }: Game): string {
  try {
    return `${WORDS_REPLAY_PATH}/${formatLink(record)}`;
  } catch {
    return '';
  }
}

/** A game's link, and its file. */
export class ShareGameSheet extends ShareSheet {
  readonly #game: Game;
  readonly #hasLink: boolean;
  readonly #position: string;

  constructor(services: Services, game: Game, position: string) {
    const { state } = game;
    const hash = hashOf(game);
    super(services, {
      about: state.over ? ABOUT : WARNING,
      text: `Tileturn Words: ${playersOf(state)}, ${scoresOf(state)}.`,
      hash,
    });
    this.#hasLink = hash !== '';
    this.#game = game;
    this.#position = position;
  }

  protected override content(): TemplateResult {
    const saveFile = (): void =>
      download(`words-${today()}.gcg`, formatGcg(this.#game.state), 'application/octet-stream');
    return html`${this.#hasLink ? super.content() : html`<p>This game is too large for a link.</p>${this.renderStatus()}`}
      <section>
        <h3>For other programs</h3>
        <div class="pair">
          <button @click=${saveFile}>Download GCG</button>
          <button @click=${() => this.copy(this.#position)}>Copy as CGP</button>
        </div>
      </section>`;
  }
}
