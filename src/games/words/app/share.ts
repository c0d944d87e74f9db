import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../../app/app.ts';
import { fileStamp } from '../../../app/kit/format.ts';
import { type Copier, ShareSheet } from '../../../app/kit/share-sheet.ts';
import { download } from '../../../app/kit/widgets.ts';
import { msg, str } from '../../../app/text.ts';
import { doubleLeftovers } from '../rules/gcg/doubled-leftovers.ts';
import { isLoss } from '../rules/gcg/turns.ts';
import { formatGcg, type State } from '../rules/index.ts';
import { LAYOUTS } from '../rules/layouts.ts';
import { formatLink } from '../rules/link.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { askBeforeSharing, findRevealed, hasSecretRacks } from './fair-play.ts';
import { REPLAY_ADDRESS } from './routes.ts';
import type { PlayedGame } from './save.ts';
import { playersOf, scoresOf } from './summary.ts';
import type { WordsApp } from './words-app.ts';

/** An imported game's notes can be more than a link may hold. */
function addressOf({ record }: PlayedGame): string | undefined {
  try {
    return `${REPLAY_ADDRESS}/${formatLink(record)}`;
  } catch {
    return undefined;
  }
}

/** What GCG and CGP cannot tell Quackle, Macondo and Woogles. */
function describeLimits({ players, rackSize, layout, opening, log, tiles }: State): string {
  const hasResignation = log.some(({ type }) => type === 'resign');
  if (!tileSetOf({ tiles }).isBuiltIn) return msg('Only Tileturn can open a game with your own tiles.');
  if (rackSize !== 7) return msg('Only Tileturn can open a game with racks of eight.');
  if (players.length > 2 && hasResignation)
    return msg('Only Tileturn can open a game of three or four in which someone resigned.');
  if (opening) return msg('Only Tileturn can open the GCG of a game that began from a position.');
  const firstScores = players.map(() => 0);
  const isDoubled = doubleLeftovers(log, firstScores, tileSetOf({ tiles })) !== undefined;
  const losesLeftovers = log.some((turn) => turn.type === 'leftovers' && isLoss(turn));
  const limits = [
    players.length > 2 && msg('Macondo and Woogles open only games of two.'),
    layout !== LAYOUTS.tournament &&
      msg('Other programs show the tournament board instead, and Woogles rescores the plays on it.'),
    hasResignation && msg('A resignation shows there as a pass.'),
    isDoubled &&
      msg('Final scores are higher there, since leftovers count twice for the player who went out.'),
    !isDoubled &&
      losesLeftovers &&
      msg('Quackle gets the final scores wrong, since it cannot subtract leftovers.'),
  ];
  return limits.filter(Boolean).join(' ');
}

/** Offers a game's link and its file. `position` is the CGP of what the player is looking at. */
export function shareGame(app: App, game: PlayedGame, position: string): Promise<void> {
  const { state } = game;
  const address = addressOf(game);
  const limits = describeLimits(state);
  const aboutLink = state.over
    ? msg('The link holds the whole game. Whoever opens it can watch it, review it or play on from any move.')
    : msg(
        'This game is not over. The link and the file give away racks, and the link the bag too, so keep them from the other players.',
      );
  const saveFile = (): void =>
    download(`words-${fileStamp()}.gcg`, formatGcg(state), 'application/octet-stream');
  const renderMore = (copier: Copier): TemplateResult => html`<section class="for-programs">
    <h3>${msg('For other programs')}</h3>
    <div class="pair">
      <button @click=${saveFile}>${msg('Download GCG')}</button>
      <button @click=${() => copier.copy(position)}>${msg('Copy as CGP')}</button>
    </div>
    ${limits ? html`<p class="caption">${limits}</p>` : nothing}
  </section>`;
  const [players, scores] = [playersOf(state), scoresOf(state)];
  const message = {
    about: address ? aboutLink : msg('This game is too large for a link.'),
    text: msg(str`Tileturn Words: ${players}, ${scores}.`),
    address,
    renderMore,
  };
  return hasSecretRacks(state)
    ? app.router.openSheet(new ShareSheet(app, message))
    : ShareSheet.open(app, message);
}

/** For the game on this device's board, whose racks have not been shown yet. */
export function shareOwnGame(words: WordsApp, game: PlayedGame, position: string): Promise<void> {
  return words.app.runWhenLoaded(findRevealed(words, game), async (revealed) => {
    if (await askBeforeSharing(words, revealed)) await shareGame(words.app, game, position);
  });
}
