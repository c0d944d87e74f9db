// Words' play finder and opponents. docs/internals/performance.md gives the methods.
import { readFileSync } from 'node:fs';
import { importBundle } from '../../../tools/bundle.js';
import { mean } from '../players.js';
import { atLeast, atMost, compare, inUnits, median, shareOfPeer } from '../table.js';

/** The best JavaScript peer's medians for 0, 1 and 2 blanks. They were measured apart, on the same kind of machine. */
const PEER_MS = [2.3, 20, 125];
const ROUNDS = 7;
const POSITION_GAMES = 4;
const LEVEL_GAMES = 100;
const EXPERT_GAMES = 2000;
const LEAVE_GAMES = 300;
const WHOLE_GAMES = 40;
const SIMULATED_POSITIONS = 40;
/** A game takes about ten seconds, and a sound result needs hundreds. */
const MASTER_GAMES = Number(process.env.TILETURN_MASTER_GAMES ?? 40);
const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const OTHER_LANGUAGES = ['french', 'spanish'];

const importWords = () => importBundle('test/support/words-search.js');
const blanksIn = ({ rack }) => rack.split('?').length - 1;

function timed(run, clock = () => performance.now()) {
  const began = clock();
  const result = run();
  return [clock() - began, result];
}

/** The slowest of thousands of moves would otherwise be the one that the machine interrupted. */
function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Each full rack of some games, with none, one and two of its tiles made blanks. */
function seededPositions(words, lexicon) {
  const { topScorer, playGame } = words;
  const states = Array.from({ length: POSITION_GAMES }, (_, game) =>
    playGame({ seed: `positions ${game}`, layout: 'tournament' }, [topScorer, topScorer], lexicon),
  ).flat();
  const views = states.map((state) => words.viewFor(state, state.toPlay));
  return views
    .filter((view) => view.rack.length === 7 && blanksIn(view) === 0)
    .flatMap((view) =>
      [0, 1, 2].map((blanks) => ({
        ...view,
        rack: [...view.rack].toSpliced(view.turn % 6, blanks, ...'?'.repeat(blanks)).join(''),
      })),
    );
}

function corpusPositions(words, folder) {
  const lines = readFileSync(`${folder}/positions.jsonl`, 'utf8').trim().split('\n');
  return lines.map((line) => words.parseCgp(JSON.parse(line).cgp));
}

export async function measurePlays() {
  const words = await importWords();
  const english = words.buildLexicon(words.publishedWords());
  const corpus = process.env.TILETURN_CORPUS;
  const sets = {
    seeded: [english, seededPositions(words, english)],
    ...(corpus && { corpus: [english, corpusPositions(words, corpus)] }),
  };
  for (const name of OTHER_LANGUAGES) {
    const lexicon = await words.standardLexicon(name);
    sets[name] = [lexicon, seededPositions(words, lexicon)];
  }
  return Object.entries(sets).flatMap(([name, [lexicon, positions]]) => {
    const rounds = Array.from({ length: ROUNDS }, () =>
      positions.map((position) => timed(() => words.findPlays(position, lexicon))[0]),
    );
    const times = positions.map((_, index) => median(rounds.map((round) => round[index])));
    return PEER_MS.map((peer, blanks) => {
      const ours = times.filter((_, index) => blanksIn(positions[index]) === blanks);
      return compare(`findPlays, ${blanks} blanks, ${ours.length} ${name} racks`, {
        ours: median(ours),
        format: inUnits('ms', 2),
        // The peer's figures are for the corpus.
        ...(name === 'corpus' && { peer, against: 'Its recorded median', target: shareOfPeer(1 / 3) }),
      });
    });
  });
}

/** Every turn of some games between experts. */
function viewsOfWholeGames(words, lexicon) {
  const expert = words.computer('expert');
  const states = Array.from({ length: WHOLE_GAMES }, (_, game) =>
    words.playGame({ seed: `positions ${game}`, layout: 'tournament' }, [expert, expert], lexicon),
  ).flat();
  return states.filter(({ over }) => !over).map((state) => words.viewFor(state, state.toPlay));
}

/** Without the end of the game, where a deal is played out, every deal of a move takes two further turns. */
function simulatedTurnsPerSecond(words, lexicon, views) {
  const [ms, results] = timed(() =>
    views
      .filter(({ inBag }) => inBag > 30)
      .slice(0, SIMULATED_POSITIONS)
      .flatMap((view) => words.simulate(view, lexicon, { iterations: 100 })),
  );
  return (2000 * results.reduce((sum, { iterations }) => sum + iterations, 0)) / ms;
}

export async function measureBestMove() {
  const words = await importWords();
  const lexicon = await words.standardLexicon();
  const views = viewsOfWholeGames(words, lexicon);
  const searches = [(view) => words.bestMoves(view, lexicon, 1), (view) => words.findPlays(view, lexicon)];
  const rounds = Array.from({ length: ROUNDS }, () =>
    searches.map((search) => timed(() => views.forEach(search))[0] / views.length),
  );
  const [ours, peer] = searches.map((_, index) => median(rounds.map((round) => round[index])));
  return [
    compare(`the best move, mean of ${views.length} positions`, {
      ours,
      peer,
      against: 'findPlays',
      format: inUnits('ms', 2),
      target: shareOfPeer(0.4),
    }),
    compare('simulated turns a second, on one thread', {
      ours: simulatedTurnsPerSecond(words, lexicon, views),
      format: inUnits(''),
    }),
  ];
}

/** Each seed is played twice, once from each seat. Training uses none of these seeds. */
function playMatch(words, lexicon, contender, rival, games) {
  const times = [];
  const player = (...question) => {
    const [ms, move] = timed(() => contender(...question), cpuClock);
    times.push(ms);
    return move;
  };
  const results = Array.from({ length: games }, (_, game) => {
    const seat = game % 2;
    const { scores } = words
      .playGame({ seed: `match ${game >> 1}` }, [rival].toSpliced(seat, 0, player), lexicon)
      .at(-1);
    return { ours: scores[seat], theirs: scores[1 - seat] };
  });
  const share = (test) => (100 * results.filter(test).length) / games;
  return {
    score: mean(results.map(({ ours }) => ours)),
    rivalScore: mean(results.map(({ theirs }) => theirs)),
    won: share(({ ours, theirs }) => ours > theirs),
    drawn: share(({ ours, theirs }) => ours === theirs),
    slowest: Math.max(...times),
    meanTime: mean(times),
    leads: results.map(({ ours, theirs }) => ours - theirs),
  };
}

const slowestRow = (name, { slowest }) =>
  compare(`${name}: slowest move, CPU time`, { ours: slowest, format: inUnits('ms'), target: atMost(1000) });

const scoreRow = (name, rival, { score, rivalScore, won }) =>
  compare(name, {
    ours: score,
    peer: rivalScore,
    against: `${rival}, winning ${Math.round(won)}%`,
    format: inUnits(''),
  });

/** Each level meets the one below it, and Easy meets Medium. */
export async function measureLevels() {
  const words = await importWords();
  const rows = [];
  for (const language of ['english', ...OTHER_LANGUAGES]) {
    const lexicon = await words.standardLexicon(language);
    for (const [index, level] of LEVELS.entries()) {
      const [name, rival] = [`${language} ${level}`, LEVELS[index - 1] ?? 'medium'];
      const match = playMatch(words, lexicon, words.computer(level), words.computer(rival), LEVEL_GAMES);
      rows.push(scoreRow(`${name}: mean of ${LEVEL_GAMES} games`, rival, match), slowestRow(name, match));
    }
  }
  return rows;
}

/** Spanish had no part in choosing how weights are derived. */
export async function measureLeaves() {
  const words = await importWords();
  const lexicon = await words.standardLexicon('spanish');
  const codes = words.codesOf(words.tileSetOf(lexicon));
  const weights = {
    learned: words.weightsFor(codes),
    derived: words.deriveWeights(codes),
    no: words.zeroWeights(codes),
  };
  return [
    ['derived', 'no'],
    ['learned', 'no'],
    ['learned', 'derived'],
  ].map((pair) => {
    const match = playMatch(
      words,
      lexicon,
      ...pair.map((name) => words.withWeights(weights[name])),
      LEAVE_GAMES,
    );
    return scoreRow(`spanish, ${pair[0]} weights: mean of ${LEAVE_GAMES} games`, `${pair[1]} weights`, match);
  });
}

export async function measureExpert() {
  const words = await importWords();
  const match = playMatch(
    words,
    await words.standardLexicon(),
    words.computer('expert'),
    words.topScorer,
    EXPERT_GAMES,
  );
  const against = 'Always the top score';
  return [
    compare(`expert: won outright, of ${EXPERT_GAMES} games`, {
      ours: match.won,
      against,
      format: inUnits('%', 1),
      target: atLeast(62, '≥ 62%'),
    }),
    compare('expert: drawn', { ours: match.drawn, against, format: inUnits('%', 1) }),
    compare('expert: mean score', {
      ours: match.score,
      peer: match.rivalScore,
      against,
      format: inUnits(''),
    }),
    slowestRow('expert', match),
  ];
}

/** The two games of a seed share their luck, so the standard error is taken over pairs. */
function meanOfPairs(values) {
  const pairs = values.filter((_, game) => game % 2).map((value, pair) => (value + values[2 * pair]) / 2);
  const average = mean(pairs);
  const error = Math.sqrt(mean(pairs.map((value) => (value - average) ** 2)) / (pairs.length - 1));
  return { ours: average, against: `Expert; standard error ${error.toFixed(1)}` };
}

export async function measureMaster() {
  const words = await importWords();
  const players = ['master', 'expert'].map(words.computer);
  const { leads, meanTime, slowest } = playMatch(
    words,
    await words.standardLexicon(),
    ...players,
    MASTER_GAMES,
  );
  return [
    compare(`master: won, of ${MASTER_GAMES} paired games`, {
      ...meanOfPairs(leads.map((lead) => 50 * (1 + Math.sign(lead)))),
      format: inUnits('%', 1),
      // Fewer games cannot tell 55% from an even match.
      ...(MASTER_GAMES >= 200 && { target: atLeast(55, '≥ 55%') }),
    }),
    compare('master: mean lead', { ...meanOfPairs(leads), format: inUnits('', 1) }),
    compare('master: mean move, CPU time', { ours: meanTime, format: inUnits('ms') }),
    compare('master: slowest move, CPU time', { ours: slowest, format: inUnits('ms'), target: atMost(2000) }),
  ];
}
