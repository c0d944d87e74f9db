// Only type-checked.
import 'tileturn/embed/turn.js';
import 'tileturn/embed/words.js';
import { apply, start } from 'tileturn/turn/rules';
import { hint } from 'tileturn/turn/search';
import { standardLexicon } from 'tileturn/words/lexicon';
import * as words from 'tileturn/words/rules';
import { findPlays } from 'tileturn/words/search';

const state = start({ mode: 'classic', seed: 'abc' });
apply(state, hint(state)?.move ?? 'a1');
// @ts-expect-error: a move is a string.
apply(state, 5);

const board = document.createElement('turn-board');
board.play('a1') satisfies Promise<boolean>;
// @ts-expect-error: `muted` is a boolean.
board.muted = 'yes';
// @ts-expect-error: `score` is read-only.
board.score = 1;
// @ts-expect-error: a score is a number.
board.addEventListener('turn-end', (event) => event.detail.score satisfies string);

const lexicon = await standardLexicon();
const game = words.start({ seed: 'abc', players: 'Ada, computer' });
words.apply(game, findPlays(words.viewFor(game, 0), lexicon)[0]?.move ?? '-', lexicon);
// @ts-expect-error: a game file is read from its bytes.
words.parseGcg('#player1 a');

const table = document.createElement('words-board');
table.lexicon = lexicon;
// @ts-expect-error: winners are seats.
table.addEventListener('words-end', (event) => event.detail.winners satisfies string[]);
