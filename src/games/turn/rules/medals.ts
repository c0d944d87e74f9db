// Which of a Daily's medals a score earns. They are worked out from the score, and never stored.

export type Medal = 'bronze' | 'silver' | 'gold';

/** The least score that earns each medal. */
export type MedalScores = Readonly<Record<Medal, number>>;

export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

/** The best medal that a score earns. */
export function medalFor(score: number, scores: MedalScores): Medal | undefined {
  return MEDALS.findLast((medal) => score >= scores[medal]);
}

/** The first medal that a score has not reached. */
export function nextMedal(score: number, scores: MedalScores): Medal | undefined {
  return MEDALS.find((medal) => score < scores[medal]);
}
