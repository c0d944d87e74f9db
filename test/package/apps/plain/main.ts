import 'tileturn/turn';

const board = document.querySelector('turn-board');
const output = document.querySelector('output');
if (!board || !output) throw new Error('The page has no board or no output.');

board.seed = 'abc';
board.addEventListener('turn-change', (event) => {
  output.value = String(event.detail.score);
});
