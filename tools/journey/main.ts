// Sets the turns and stars of Journey's stages in their source files, and prints each player's wins.
//
//   npm run generate -- stages                     every stage
//   npm run generate -- stages mirrors lamps-4     a world and a stage, by their ids
//   npm run generate -- stages --no-hint           without the hint player, which takes most of the time
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type JourneyStage, stages } from '../../src/games/turn/search/journey/stages.ts';
import { careful, hinted, playStage, winRate } from './players.ts';
import { type Tuning, tune, withLimits, worldTarget } from './tune.ts';

const WORLDS_FOLDER = 'src/games/turn/search/journey/worlds';
const FILES = [
  'src/games/turn/rules/journey/first-stage.ts',
  ...readdirSync(WORLDS_FOLDER).map((name) => `${WORLDS_FOLDER}/${name}`),
];

const CAREFUL_SEEDS = 100;
/** Below this, a stage is won by cascades that a person cannot foresee. */
const LEAST_CAREFUL_WINS = 30;
const HINT_SEEDS = 20;
const LEAST_HINT_WINS = 60;
const MOST_ANY_MATCH_WINS = 25;
/** How far, in points of percent, the aiming player's wins in a world may be from their target. */
const WORLD_TOLERANCE = 4;

type Result = Tuning & { stage: JourneyStage; careful: number; hint?: number };

function rewrite(before: string, after: string): void {
  const file = FILES.find((each) => readFileSync(each, 'utf8').includes(before));
  if (!file) throw new Error(`No file has this stage:\n${before}`);
  if (after === before) return;
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(before, () => after),
  );
}

function printRow(label: string, cells: (string | number | undefined)[]): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : (cell ?? '')));
  console.log(label.padEnd(36) + texts.map((text) => text.padStart(9)).join(''));
}

function tuneAndPrint(stage: JourneyStage, withHint: boolean): Result {
  const tuning = tune(stage);
  const { turns, stars, target, aiming, anyMatch } = tuning;
  const text = withLimits(stage.stage, turns, stars);
  rewrite(stage.stage, text);
  const carefulWins = winRate(playStage(text, careful, CAREFUL_SEEDS));
  const hint = withHint ? winRate(playStage(text, hinted, HINT_SEEDS)) : undefined;
  printRow(`${stage.id} ${stage.name}`, [
    turns,
    stars.join(' '),
    target,
    aiming,
    anyMatch,
    carefulWins,
    hint,
  ]);
  return { ...tuning, stage, careful: carefulWins, hint };
}

function mean(
  results: Result[],
  field: 'turns' | 'aiming' | 'anyMatch' | 'careful' | 'hint',
): number | undefined {
  const values = results.flatMap((result) => result[field] ?? []);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

/** Prints the means of each world that was tuned whole, and returns the targets that were missed. */
function summarise(results: Result[]): string[] {
  const misses = results
    .filter(({ hint = 100 }) => hint < LEAST_HINT_WINS)
    .map(({ stage, hint }) => `The hint wins only ${hint}% of ${stage.id}.`);
  for (const result of results) {
    if (result.careful < LEAST_CAREFUL_WINS)
      misses.push(`The careful player wins only ${result.careful}% of ${result.stage.id}.`);
  }
  for (const world of new Set(results.map(({ stage }) => stage.world))) {
    const own = results.filter(({ stage }) => stage.world === world);
    if (own.length < stages.filter((stage) => stage.world === world).length) continue;
    const target = worldTarget(world);
    const aiming = mean(own, 'aiming') ?? 0;
    printRow(`World ${world}`, [
      mean(own, 'turns'),
      '',
      target,
      aiming,
      mean(own, 'anyMatch'),
      mean(own, 'careful'),
      mean(own, 'hint'),
    ]);
    if (Math.abs(aiming - target) > WORLD_TOLERANCE)
      misses.push(`Aiming wins ${aiming.toFixed(0)}% of world ${world}.`);
  }
  if (results.length < stages.length) return misses;

  const later = results.filter(({ stage }) => stage.world > 1);
  const anyMatch = mean(later, 'anyMatch') ?? 0;
  printRow('After world 1', [
    mean(later, 'turns'),
    '',
    '',
    mean(later, 'aiming'),
    anyMatch,
    mean(later, 'careful'),
    mean(later, 'hint'),
  ]);
  if (anyMatch > MOST_ANY_MATCH_WINS) misses.push(`Any match wins ${anyMatch.toFixed(0)}% after world 1.`);
  return misses;
}

const { values, positionals } = parseArgs({
  args: process.argv.slice(3),
  options: { 'no-hint': { type: 'boolean' } },
  allowPositionals: true,
});
const isNamedBy = ({ id }: JourneyStage, name: string): boolean => id === name || id.startsWith(`${name}-`);
const unknown = positionals.find((name) => !stages.some((stage) => isNamedBy(stage, name)));
if (unknown) throw new Error(`There is no world or stage called "${unknown}".`);

printRow('Stage', ['Turns', 'Stars', 'Target', 'Aiming', 'Any', 'Careful', 'Hint']);
const chosen = stages.filter(
  (stage) => positionals.length === 0 || positionals.some((name) => isNamedBy(stage, name)),
);
const misses = summarise(chosen.map((stage) => tuneAndPrint(stage, !values['no-hint'])));
for (const miss of misses) console.error(`Missed: ${miss}`);
if (misses.length > 0) process.exitCode = 1;
