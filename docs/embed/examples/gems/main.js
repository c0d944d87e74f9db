import { areNeighbours, Match3 } from 'tileturn/match3';
import { chooseCells } from './bombs.js';
import { draw } from './draw.js';

const MOVES = 20;
const canvas = document.querySelector('canvas');
const again = document.querySelector('button');
const status = document.querySelector('[role="status"]');

/** The tiles on screen. Each one's `data` says where it is drawn, which lags behind the game as it animates. */
const shown = new Set();
let game;
let score;
let movesLeft;
let selected;
let isBusy = false;

function render() {
  draw(canvas, game, shown, selected);
  const text = `Score ${score} · ${movesLeft > 0 ? `Moves left ${movesLeft}` : 'Game over'}`;
  again.hidden = movesLeft > 0;
  if (status.textContent !== text) status.textContent = text;
  status.ariaBusy = String(isBusy);
}

function show(tile, cell) {
  tile.data = { ...cell, size: 1, isBomb: false };
  shown.add(tile);
}

function start(seed) {
  game = new Match3({ rows: 8, columns: 8, kinds: 6, seed });
  score = 0;
  movesLeft = MOVES;
  shown.clear();
  for (const cell of game.cells) show(game.at(cell), cell);
  render();
}

/** Calls `update` in each frame, with a number that eases from 0 to 1. */
async function animate(milliseconds, update) {
  const began = performance.now();
  for (let time = 0; time < 1; ) {
    await new Promise(requestAnimationFrame);
    time = Math.min(1, (performance.now() - began) / milliseconds);
    update(time * time * (3 - 2 * time));
    render();
  }
}

function slide(movements, milliseconds) {
  return animate(milliseconds, (progress) => {
    for (const { tile, from, to } of movements) {
      tile.data.row = from.row + (to.row - from.row) * progress;
      tile.data.column = from.column + (to.column - from.column) * progress;
    }
  });
}

async function shrink(removed) {
  await animate(220, (progress) => {
    // A bomb swells over the tiles that it takes.
    for (const { tile } of removed) tile.data.size = tile.data.isBomb ? 1 + 2 * progress : 1 - progress;
  });
  for (const { tile } of removed) shown.delete(tile);
}

async function settle() {
  for (const { number, removed, fallen, added } of game.cascade((matches) => chooseCells(game, matches))) {
    score += 10 * removed.length * number;
    await shrink(removed);
    for (const { tile, from } of added) show(tile, from);
    await slide([...fallen, ...added], 300);
  }
  if (game.matchingSwaps().length === 0) await slide(game.shuffle('swap'), 700);
}

async function play(first, second) {
  selected = undefined;
  isBusy = true;
  render();
  await slide(game.swap(first, second), 150);
  if (game.matches().length > 0) {
    await settle();
    movesLeft--;
  } else {
    await slide(game.swap(first, second), 150);
  }
  isBusy = false;
  render();
}

function cellUnder({ offsetX, offsetY }) {
  const size = canvas.clientWidth / game.columns;
  return { row: Math.floor(offsetY / size), column: Math.floor(offsetX / size) };
}

const canSwapWith = (cell) => selected && game.has(cell) && areNeighbours(selected, cell);

// A player may tap two gems, or drag one on to the next.
canvas.addEventListener('pointerdown', (event) => {
  const cell = cellUnder(event);
  if (isBusy || movesLeft === 0 || !game.has(cell)) return;
  if (canSwapWith(cell)) return play(selected, cell);
  selected = cell;
  render();
});
canvas.addEventListener('pointermove', (event) => {
  const cell = cellUnder(event);
  if (event.buttons > 0 && canSwapWith(cell)) play(selected, cell);
});
again.addEventListener('click', () => start(Math.random()));
addEventListener('resize', render);

start(new URLSearchParams(location.search).get('seed') ?? Math.random());
