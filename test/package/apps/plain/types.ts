// Only type-checked.
import 'tileturn/embed/turn.js';
import { apply, start } from 'tileturn/turn/rules';
import { hint } from 'tileturn/turn/search';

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
