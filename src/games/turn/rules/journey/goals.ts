import { CRATE, isShield, type Stage } from './stage.ts';

/** The hits still needed, by the kind of goal. */
export function goalsOf({ pieces, lamps }: Pick<Stage, 'pieces' | 'lamps'>): {
  lamps: number;
  crates: number;
  shields: number;
} {
  return {
    lamps: lamps.reduce((sum, { left }) => sum + left, 0),
    crates: pieces.filter((piece) => piece === CRATE).length,
    shields: pieces.filter(isShield).length,
  };
}

export function countGoals(stage: Pick<Stage, 'pieces' | 'lamps'>): number {
  const { lamps, crates, shields } = goalsOf(stage);
  return lamps + crates + shields;
}
