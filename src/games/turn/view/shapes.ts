// Tile outlines as SVG paths, in a cell 100 units wide with its centre at the origin.

type Point = readonly [x: number, y: number];

export interface FaceShape {
  readonly name: 'up' | 'right' | 'down' | 'left' | 'circle' | 'diamond';
  readonly outline: string;
  /** Stroked over the tile. */
  readonly mark: string;
  /** Quarter turns, clockwise, that the paths are drawn at. */
  readonly quarters: number;
  /** Whether it points in a direction, as the first four faces do. */
  readonly isPointer: boolean;
}

function roundedPolygon(corners: Point[], rounding: number): string {
  const toward = ([x, y]: Point, [otherX, otherY]: Point = [x, y]): string => {
    const share = rounding / Math.hypot(otherX - x, otherY - y);
    return `${(x + (otherX - x) * share).toFixed(1)} ${(y + (otherY - y) * share).toFixed(1)}`;
  };
  const curves = corners.map((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    return `${toward(corner, corners.at(index - 1))}Q${corner.join(' ')} ${toward(corner, next)}`;
  });
  return `M${curves.join('L')}Z`;
}

// biome-ignore format: a list of points reads best on one line.
const POINTER = roundedPolygon([[0, -46], [38, -9], [38, 37], [-38, 37], [-38, -9]], 10);
// biome-ignore format: as above.
const DIAMOND = roundedPolygon([[0, -49], [49, 0], [0, 49], [-49, 0]], 15);

const circle = (radius: number): string =>
  `M${radius} 0A${radius} ${radius} 0 0 0 ${-radius} 0A${radius} ${radius} 0 0 0 ${radius} 0Z`;

const pointer = (name: FaceShape['name'], quarters: number): FaceShape => ({
  name,
  outline: POINTER,
  mark: 'M-16 9L0-8L16 9',
  quarters,
  isPointer: true,
});

/** In turning order. */
export const FACE_SHAPES: readonly FaceShape[] = [
  pointer('up', 0),
  pointer('right', 1),
  pointer('down', 2),
  pointer('left', 3),
  { name: 'circle', outline: circle(40), mark: circle(13), quarters: 0, isPointer: false },
  { name: 'diamond', outline: DIAMOND, mark: 'M-13 0H13M0-13V13', quarters: 0, isPointer: false },
];

export const QUARTER_TURN = Math.PI / 2;

/** An entry of a list that has one for every face. */
export function forFace<Entry>(entries: readonly Entry[], face: number): Entry {
  const entry = entries[face];
  if (entry === undefined) throw new RangeError(`There is no face ${face}.`);
  return entry;
}
