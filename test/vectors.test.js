import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apply, formatBoard, start } from '../src/games/turn/rules/index.ts';
import { Match3 } from '../src/match3/index.ts';

const FACES = 'urdlxy';
const COLUMNS = 'abcdefghijklmnop';

const vectors = readFileSync(new URL('vectors.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('there are 400 vectors', () => {
  expect(vectors).toHaveLength(400);
});

test.each(vectors)(
  'vector %$: $action $move',
  ({ faces, action, board, supply, move, waves, after, locks }) => {
    const { state, events } = apply(start({ mode: 'custom', seed: 'v', faces, action, board, supply }), move);

    const cleared = events.filter((event) => event.type === 'clear').map((event) => event.cells);
    expect(cleared.map((cells) => cells.join(' '))).toEqual(waves);
    expect(state.score).toBe(cleared.reduce((sum, cells, index) => sum + 10 * cells.length * (index + 1), 0));

    const result = formatBoard(state);
    const newlyLocked = [...result].filter((letter, index) => letter !== after[index]);
    expect(result.toLowerCase()).toBe(after.toLowerCase());
    expect(newlyLocked.join('')).toMatch(new RegExp(`^[A-Z]{${locks}}$`));
  },
);

test.each(vectors)(
  'vector %$ through the toolkit’s steps: $action $move',
  ({ faces, action, board, supply, move, waves, after }) => {
    const kindOf = (letter) => FACES.indexOf(letter.toLowerCase());
    const letters = board.split('/').map((row) => [...row]);
    const supplies = supply.map((column) => [...column]);
    const game = new Match3({
      kinds: faces,
      board: letters.map((row) => row.map(kindOf)),
      refill: (column) => kindOf(supplies[column].shift()),
    });
    for (const cell of game.cells) if (/[A-Z]/.test(letters[cell.row][cell.column])) game.lock(cell);

    const nameOf = ({ row, column }) => `${COLUMNS[column]}${row + 1}`;
    game[action](...move.split('-').map((name) => game.cells.find((cell) => nameOf(cell) === name)));
    const cleared = [];
    for (let matches = game.matches(); matches.length > 0; matches = game.matches()) {
      const cells = game.cells.filter((cell) => matches.some((match) => match.cells.includes(cell)));
      cleared.push(cells.map(nameOf).join(' '));
      game.remove(cells);
      game.fall();
      game.refill();
    }

    const letterOf = ({ kind, locked }) => (locked ? FACES[kind].toUpperCase() : FACES[kind]);
    expect(cleared).toEqual(waves);
    expect(game.cells.map((cell) => letterOf(game.at(cell))).join('')).toBe(after.replaceAll('/', ''));
  },
);
