// Games of Journey for the tests, played by the rules and the hint, so that no test depends on a stage's layout.
import { apply, createRecord, formatRecord, legalMoves, start } from '../../src/games/turn/rules/index.ts';
import { hint } from '../../src/games/turn/search/index.ts';
import { chooseFile, playMoves, press, read } from './player.js';

const MOST_SEEDS = 20;

export const mapStage = (page, number) => page.getByRole('button', { name: new RegExp(`^Stage ${number},`) });
export const card = (page) => page.locator('#board [part=card]');
export const starsOnCard = (page) => page.locator('#board [part=stars]').getAttribute('aria-label');
export const extras = (page) => page.locator('.ending-extras');

function playOut(first, choose) {
  const moves = [];
  let state = first;
  while (!state.over) {
    moves.push(choose(state));
    state = apply(state, moves.at(-1)).state;
  }
  return { moves, state };
}

/** Follows the lesson, and then the hint. */
export const playWell = (state) => playOut(state, (now) => now.stage.teach[now.turns] ?? hint(now).move);

/** Never meets a goal while it can help it. */
export const playBadly = (state) =>
  playOut(state, (now) => {
    const moves = legalMoves(now);
    return moves.find((move) => apply(now, move).state.goalsLeft === now.goalsLeft) ?? moves[0];
  });

/** Four turns of one tile that match nothing, and so leave the board as it was. */
export function wholeCircle(state) {
  const circles = legalMoves(state).map((move) => Array(4).fill(move));
  return circles.find((moves) => moves.reduce((now, move) => apply(now, move).state, state).score === 0);
}

/** Plays the game on the board to its end. */
export async function finish(page, player = playWell) {
  await playMoves(page, player(await read(page, 'state')).moves);
  await page.getByRole('button', { name: 'Review', exact: true }).waitFor();
}

/** A stage that its lesson wins in three turns, the first two of them misses. `stars` sets what that earns. */
export function shortStage(stars = 3) {
  const needed = { 1: '3 4', 2: '2 3', 3: '1 2' }[stars];
  return `name Short;turns 5;stars ${needed};teach b1 b1 b1;+-1-+;|uru|;|ldl|;|dlr|;+---+`;
}

let clock = Date.UTC(2026, 0, 1);

/** A game as a backup holds it, which counts for the stage with that id whatever its text. */
export function backedUpGame(id, { stage = shortStage(), won = true, ...startInfo } = {}) {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const setup = { mode: 'journey', seed: `${clock} ${seed}`, stage };
    const { moves, state } = (won ? playWell : playBadly)(start(setup));
    if (state.won !== won) continue;
    clock += 60_000;
    const record = formatRecord({ ...createRecord(setup), moves });
    return { record, link: `stage=${id}`, began: clock, saved: clock, ...startInfo };
  }
  throw new Error(`No seed lets ${id} be ${won ? 'won' : 'lost'}.`);
}

export async function importGames(page, games) {
  await press(page, 'Menu', 'Your games', 'Backup');
  const backup = { app: 'tileturn', format: 1, settings: {}, aside: [], games };
  await chooseFile(page, 'Import', 'backup.json', JSON.stringify(backup));
  await page.getByText(`Imported ${games.length} game`).waitFor();
  await press(page, 'Close');
}
