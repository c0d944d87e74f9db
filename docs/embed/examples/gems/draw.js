// The art. One unit is one cell.

/** Each kind has its own shape as well as its own colour. */
const GEMS = [
  { colour: '#ff5d73', corners: 4, angle: 0 },
  { colour: '#ffd84d', corners: 3, angle: 0 },
  { colour: '#4ddb8f', corners: 4, angle: Math.PI / 4 },
  { colour: '#55b4ff', corners: 40, angle: 0 },
  { colour: '#c58bff', corners: 5, angle: 0 },
  { colour: '#f2f0ff', corners: 6, angle: Math.PI / 6 },
];

function drawShape(pen, { corners, angle }, radius, colour) {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const around = angle + (2 * Math.PI * corner) / corners;
    pen.lineTo(radius * Math.sin(around), -radius * Math.cos(around));
  }
  pen.closePath();
  pen.fillStyle = colour;
  pen.fill();
}

function drawGem(pen, { kind, data: { row, column, size, isBomb } }) {
  const gem = GEMS[kind];
  pen.save();
  pen.translate(column + 0.5, row + 0.5);
  pen.scale(size, size);
  if (isBomb) {
    drawShape(pen, { corners: 40, angle: 0 }, 0.48, '#ff9d2e');
    drawShape(pen, { corners: 40, angle: 0 }, 0.42, '#0c0818');
    pen.scale(0.75, 0.75);
  }
  drawShape(pen, gem, 0.41, gem.colour);
  drawShape(pen, gem, 0.25, '#ffffff45');
  pen.restore();
}

export function draw(canvas, game, tiles, selected) {
  // Setting the size also clears the canvas.
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = (canvas.width * game.rows) / game.columns;
  const pen = canvas.getContext('2d');
  pen.scale(canvas.width / game.columns, canvas.width / game.columns);
  for (const cell of game.cells) {
    pen.fillStyle = (cell.row + cell.column) % 2 ? '#2b2349' : '#332a56';
    if (cell.row === selected?.row && cell.column === selected.column) pen.fillStyle = '#7a68c4';
    pen.fillRect(cell.column, cell.row, 1, 1);
  }
  for (const tile of tiles) drawGem(pen, tile);
}
