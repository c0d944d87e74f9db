import { html, type TemplateResult } from 'lit';
import type { App } from '../../../app/app.ts';
import { type Copier, ShareSheet } from '../../../app/kit/share-sheet.ts';
import { download } from '../../../app/kit/widgets.ts';
import { today } from '../../../ui/today.ts';
import { formatGcg } from '../rules/index.ts';
import { formatLink } from '../rules/link.ts';
import { REPLAY_ADDRESS } from './routes.ts';
import type { PlayedGame } from './save.ts';
import { playersOf, scoresOf } from './summary.ts';

const ABOUT =
  'The link holds the whole game. Whoever opens it can watch it, review it or play on from any move.';
const WARNING =
  'This game is not over. The link and the file give away racks, and the link the bag too, so keep them from the other players.';

/** An imported game's notes can be more than a link may hold. */
function addressOf({ record }: PlayedGame): string | undefined {
  try {
    return `${REPLAY_ADDRESS}/${formatLink(record)}`;
  } catch {
    return undefined;
  }
}

/** Offers a game's link and its file. `position` is the CGP of what the player is looking at. */
export function shareGame(app: App, game: PlayedGame, position: string): Promise<void> {
  const { state } = game;
  const address = addressOf(game);
  const aboutLink = state.over ? ABOUT : WARNING;
  const saveFile = (): void => download(`words-${today()}.gcg`, formatGcg(state), 'application/octet-stream');
  const renderMore = (copier: Copier): TemplateResult => html`<section>
    <h3>For other programs</h3>
    <div class="pair">
      <button @click=${saveFile}>Download GCG</button>
      <button @click=${() => copier.copy(position)}>Copy as CGP</button>
    </div>
  </section>`;
  return ShareSheet.open(app, {
    about: address ? aboutLink : 'This game is too large for a link.',
    text: `Tileturn Words: ${playersOf(state)}, ${scoresOf(state)}.`,
    address,
    renderMore,
  });
}
