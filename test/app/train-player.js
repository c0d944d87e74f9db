// Games to train from, and what a player does in Train.
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { addMove, apply, createRecord, formatRecord, start } from '../../src/games/words/rules/index.ts';
import { findPlays } from '../../src/games/words/search/index.ts';
import { plantStorage } from './storage.js';

const english = await standardLexicon();

/** The side to move's plays, the lowest score first. */
export const playsOf = (position, lexicon = english) =>
  findPlays(position, lexicon).sort((one, other) => one.score - other.score);

/** Every player makes their poorest play. The side to move then resigns, unless the game is to stay open. */
export function poorGame(setup, turns, { isOpen = false, lexicon = english } = {}) {
  let record = createRecord(setup);
  let state = start(record.setup);
  while (state.turn < turns + (isOpen ? 0 : 1)) {
    const move =
      state.turn < turns
        ? playsOf({ ...state, rack: state.racks[state.toPlay] }, lexicon)[0]?.move
        : 'resign';
    record = addMove(record, move ?? '-');
    state = apply(state, move ?? '-').state;
  }
  return { record, state };
}

/** Its one miss is a bingo from AEINRST, on an empty board. */
export const missedBingo = (setup) => poorGame({ seed: 'bingo', bag: 'AEINRSTDEGILNO', ...setup }, 2);

function saveOf({ record, state }, began) {
  const summary = { score: state.scores[0], turns: state.turn, over: state.over, undone: false };
  const kind = { version: 2, game: 'words', mode: 'words', link: '' };
  return { ...kind, id: `save${began}`, record: formatRecord(record), began, saved: began, ...summary };
}

export function plantGames(profile, host, games, others = {}) {
  const saves = games.map((game, index) => saveOf(game, index + 1));
  return plantStorage(profile, host, {
    saves: Object.fromEntries(saves.map((save) => [save.id, save])),
    ...others,
  });
}

export async function trainingView(page) {
  await page.locator('#training [data-cell]').first().waitFor();
  return page.locator('#training').evaluate((board) => board.ready.then(() => board.view));
}

/** Through the board's API. */
export const tryPlay = (page, move) =>
  page.locator('#training').evaluate((board, text) => board.play(text), move);
