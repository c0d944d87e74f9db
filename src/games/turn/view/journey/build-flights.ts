// A stage's part of a timeline: its lanes, and when each flight reaches each cell.
import { parseCell, type Size } from '../../rules/grid.ts';
import { HOLE, holdsTile, type Stage } from '../../rules/journey/stage.ts';
import { facesAlong, traceFlight } from '../../rules/journey/trace.ts';
import type { Flight } from '../../rules/state.ts';
import { RIM } from '../layout.ts';
import { type FlightTrack, placeOf, type StageTrack } from '../timeline.ts';

export const WIND_UP_MS = 190;
const MS_PER_CELL = 46;

const opposite = (face: number): number => face ^ 2;

/** A lane is found by flying backwards from its lamp. */
export function buildStageTrack(size: Size, stage: Stage): StageTrack {
  const lanes = stage.lamps
    .filter(({ left }) => left > 0)
    .map((lamp) => {
      const { path } = traceFlight(size, stage.pieces, lamp.cell, opposite(lamp.face));
      const faces = [lamp.face, ...facesAlong(stage.pieces, path, opposite(lamp.face)).map(opposite)];
      const length = path.findLastIndex((cell) => holdsTile(stage.pieces[cell])) + 1;
      const cells = path.slice(0, length).map((cell, index) => ({
        ...placeOf(size, cell),
        face: faces[index] ?? 0,
        isBetweenTiles: holdsTile(stage.pieces[cell]) && holdsTile(stage.pieces[path[index - 1] ?? -1]),
        isHole: stage.pieces[cell] === HOLE,
      }));
      return { lamp, cells };
    });
  return { stage, lanes, hits: [], turns: new Map() };
}

/** `face` is the way that the tile sets off, and `pace` scales its times. */
export function buildFlight(
  size: Size,
  stage: Stage,
  { path, low, end, breaks }: Flight,
  face: number,
  start: number,
  pace: number,
): { flight: FlightTrack; hits: StageTrack['hits']; sweeps: { cell: number; time: number }[] } {
  const cells = path.map((name) => parseCell(size, name));
  const faces = facesAlong(stage.pieces, cells, face);
  const msPerCell = MS_PER_CELL * pace;
  const timeAt = (distance: number): number => start + distance * msPerCell;
  const length = cells.length - 1 + (end === 'lamp' || end === 'rim' ? (1 + RIM) / 2 : 0);

  const hits: StageTrack['hits'] = breaks.map((name) => ({
    cell: parseCell(size, name),
    time: timeAt(path.indexOf(name)),
  }));
  const lamp = stage.lamps.find((each) => each.cell === cells.at(-1) && each.face === faces.at(-1));
  if (lamp && end === 'lamp') hits.push({ cell: lamp.cell, time: timeAt(length), lamp });
  return {
    flight: {
      start,
      msPerCell,
      length,
      low,
      end,
      cells: cells.map((cell, index) => ({ ...placeOf(size, cell), face: faces[index] ?? face })),
      breaks: breaks.map((name) => path.indexOf(name)),
    },
    hits,
    sweeps: low ? cells.map((cell, distance) => ({ cell, time: timeAt(distance) })) : [],
  };
}
