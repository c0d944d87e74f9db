// Types real games in, as a player with their score sheets would. TILETURN_CORPUS names the folder that holds them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseGcg, replay } from '../index.ts';
import { formatRows } from './export.ts';
import { scoreSheetOf } from './score-sheet.ts';

const corpus = process.env.TILETURN_CORPUS;
const files = corpus ? readdirSync(join(corpus, 'gcg')).filter((name) => name.endsWith('.gcg')) : [];

/** The whole word in small letters, with a question mark before each blank. */
function spellOut({ move, words }) {
  const [start, tiles] = move.split(' ');
  const letters = [...tiles].map((tile, index) => (/[a-z]/.test(tile) ? `?${tile}` : words[0][index]));
  return `${start} ${letters.join('')}`.toLowerCase();
}

/** With every rack, and the moves in the file's own notation. */
const fromFile = ({ rack, move }) => ({ rack, move });

/** With no racks, and exchanges that are only counted. */
function fromPaper(turn) {
  const { type, move } = turn;
  if (type === 'exchange') return { move: `exch ${Number(move.slice(1)) || move.length - 1}` };
  return { move: type === 'play' ? spellOut(turn) : move };
}

function entriesOf(log, write) {
  const losses = log.filter(({ type, score }) => type === 'leftovers' && score < 0);
  return log.flatMap((turn) => {
    const { type, score, seat } = turn;
    if (type === 'challenge') return { move: `+${score}` };
    if (type === 'time') return { move: `time ${score}`, seat };
    if (type !== 'leftovers') return write(turn);
    if (turn !== log.find((each) => each.type === 'leftovers')) return [];
    // Only tiles that were left with some still in the bag cannot be worked out.
    return { move: losses.length === 2 ? `end ${losses.map(({ rack }) => rack).join('/')}` : 'end' };
  });
}

test('there are real games to type in', ({ skip }) => {
  skip(!corpus, 'TILETURN_CORPUS is not set, so no real game was recorded');
  expect(files.length).toBeGreaterThan(30);
});

describe.skipIf(!corpus).each([fromFile, fromPaper].map((write) => [write.name, write]))(
  'typed in %s',
  (_, write) => {
    test.each(files)('%s reaches its scores, and survives an export', (file) => {
      const { log, board, scores, players } = replay(
        parseGcg(readFileSync(join(corpus, 'gcg', file))).record,
      );
      const isMoved = log.some(({ type, score }) => type === 'leftovers' && score < 0);
      const entries = entriesOf(log, write).map((entry) => ({ rack: '', score: '', ...entry }));
      const game = {
        tiles: 'english',
        layout: 'tournament',
        leftovers: isMoved ? 'moved' : 'doubled',
        entries,
      };
      const { rows, end } = scoreSheetOf(game);
      expect(
        rows.flatMap(({ entry, fault }) => (fault ? `${entry.rack} ${entry.move}: ${fault.message}` : [])),
      ).toEqual([]);
      expect(end).toMatchObject({ board, scores });
      expect(scoreSheetOf({ ...game, entries: rows.map(({ entry }) => entry) }).end).toMatchObject({
        board,
        scores,
      });

      const names = players.map(({ name }) => name);
      const { record, warnings } = parseGcg(Buffer.from(formatRows(rows, names)));
      expect(warnings).toEqual([]);
      expect(replay(record)).toMatchObject({ board, scores, players });
    });
  },
);
