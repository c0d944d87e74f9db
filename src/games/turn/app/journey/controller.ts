import { html, nothing } from 'lit';
import type { AppElement } from '../../../../app/element.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { loadSaves } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import type { TurnRequestDetail } from '../../index.ts';
import { matchingMoves, parseRecord, type State } from '../../rules/index.ts';
import { followsLesson, MOST_STARS, type Stage, starsForWin } from '../../rules/journey/stage.ts';
import { GAME } from '../../rules/modes.ts';
import type { JourneyStage } from '../../search/journey/stages.ts';
import { isTutorial, LOSSES_TO_PASS } from '../../search/journey/stages.ts';
import { nameOfWorld, textsOfStage } from '../data-texts.ts';
import type { ModeAdditions, ModeController } from '../mode-additions.ts';
import type { TurnApp } from '../turn-app.ts';
import { MapSheet } from './map-sheet.ts';
import { playStage } from './play.ts';
import { Progress, stageAfter, stagePlayedIn, turnsForStars, worldOf } from './progress.ts';
import { offerStage } from './stage-sheet.ts';

/** The player's progress without the game that has just ended, and with it. */
interface Change {
  before: Progress;
  after: Progress;
}

/** The greatest thing that a win has brought. */
function describeEarned(played: JourneyStage, { before, after }: Change): string | undefined {
  const world = worldOf(played);
  const worldName = nameOfWorld(world);
  if (after.hasWonAll() && !before.hasWonAll()) return msg('Journey complete!');
  if (after.hasWonAll(world.stages) && !before.hasWonAll(world.stages))
    return msg(str`${worldName} complete!`);
  const best = before.starsOf(played);
  const stars = after.starsOf(played);
  if (best === 0 || stars <= best) return undefined;
  return stars === MOST_STARS ? msg('New best: three stars!') : msg('New best: two stars!');
}

/** What is still to be had from a stage, given the stars of this win and of the best. */
function describeNextStar(stage: Stage, turns: number, stars: number, best: number): string | undefined {
  if (best > stars)
    return best === MOST_STARS ? msg('Your best is three stars.') : msg('Your best is two stars.');
  if (stars === MOST_STARS) return undefined;
  const needed = turnsForStars(stage, stars + 1);
  if (turns <= needed) return msg('Win with no hint or undo for three stars.');
  const forms =
    stars + 1 === MOST_STARS
      ? msg('Win in {count} turn for three stars. | Win in {count} turns for three stars.')
      : msg('Win in {count} turn for two stars. | Win in {count} turns for two stars.');
  return plural(forms, { count: needed });
}

const paragraph = (text: string | undefined, className?: string): unknown =>
  text ? html`<p class=${className ?? nothing}>${text}</p>` : nothing;

/** Two lines at most, so that the card fits a small phone. */
function renderWin(played: JourneyStage, change: Change, nextStar: string | undefined): unknown {
  const world = worldOf(played);
  const total = plural(msg('{earned} of {count} star in {world}. | {earned} of {count} stars in {world}.'), {
    earned: change.after.countStars(world.stages),
    count: MOST_STARS * world.stages.length,
    world: nameOfWorld(world),
  });
  return html`${paragraph(describeEarned(played, change), 'success')} ${paragraph(nextStar ?? total)}`;
}

/** Help under the board when a stage needs it, and what its ending has earned. */
export class JourneyController implements ModeController {
  readonly #change: SearchTask<[ended?: Save], Change | undefined>;

  constructor(
    private readonly turn: TurnApp,
    screen: AppElement,
  ) {
    const { autosave, board } = turn.session;
    this.#change = new SearchTask(screen, {
      args: () => [autosave.current?.over ? autosave.current : undefined],
      task: async ([ended]) => {
        if (!ended || !stagePlayedIn(ended)) return undefined;
        const saves = await loadSaves(turn.app, GAME);
        const others = saves.filter(({ began }) => began !== ended.began);
        return { before: new Progress(others), after: new Progress(saves) };
      },
    });
    board.addEventListener('turn-request', (event) => this.#onRequest(event));
  }

  additions(): ModeAdditions {
    const { board, autosave } = this.turn.session;
    const { state } = board;
    const save = autosave.current;
    if (!state?.stage || !save) return {};
    const played = stagePlayedIn(save);
    if (!state.over) {
      const tip = board.setup?.stage && textsOfStage(board.setup.stage).tip;
      return { tip, line: this.#help(state, { ...state.stage, tip }, played) };
    }

    const otherButton = { label: msg('Map'), run: () => MapSheet.open(this.turn) };
    if (!played)
      return {
        otherButton,
        verdict: paragraph(state.won ? msg('This game adds no stars to your map.') : undefined),
      };
    return { otherButton, ...(state.won ? this.#victory(state, state.stage, played) : this.#defeat(played)) };
  }

  /** Without any, the coach's line says that nothing matches, or shows the stage's tip. */
  #help(state: State, stage: Stage, played?: JourneyStage): string | undefined {
    const { board, lastChange } = this.turn.session;
    // A lesson may ask for a miss.
    if (state.turns <= stage.teach.length && followsLesson(stage, parseRecord(board.record).moves))
      return stage.tip;
    if (matchingMoves(state).length === 0) return undefined;
    if (lastChange?.cause !== 'move' || !played || !isTutorial(played)) return undefined;

    const flights = lastChange.events.flatMap((event) => (event.type === 'clear' && event.flights) || []);
    if (flights.length === 0) return msg('No match yet. Line up three that point the same way.');
    return flights.some(({ end }) => end === 'lamp')
      ? undefined
      : msg('Those flew wide. Match tiles that point at a lamp.');
  }

  #victory({ turns }: State, stage: Stage, played: JourneyStage): ModeAdditions {
    const change = this.#change.result;
    const stars = starsForWin(stage, turns, this.turn.session.board.assisted);
    const verdict =
      change &&
      renderWin(played, change, describeNextStar(stage, turns, stars, change.after.starsOf(played)));
    const next = stageAfter(played);
    if (!next)
      return {
        verdict,
        otherButton: undefined,
        mainButton: { label: msg('See your map'), run: () => MapSheet.open(this.turn) },
      };
    return { verdict, mainButton: { label: msg('Next stage'), run: () => offerStage(this.turn, next) } };
  }

  /** The board's own Try again stays the main button. */
  #defeat(played: JourneyStage): ModeAdditions {
    const progress = this.#change.result?.after;
    const next = stageAfter(played);
    if (!progress) return {};
    const isStuck = next && progress.starsOf(played) === 0 && progress.lossesOf(played) >= LOSSES_TO_PASS;
    if (!isStuck) return { verdict: paragraph(msg('Another try brings new tiles.')) };
    return {
      verdict: html`<p>${msg('The next stage has opened too.')}</p>
        <button @click=${() => offerStage(this.turn, next)}>${msg('Next stage')}</button>`,
    };
  }

  /** The board would deal its own copy of a stage again, though a release has tuned the stage since. */
  #onRequest(event: CustomEvent<TurnRequestDetail>): void {
    const { autosave, board } = this.turn.session;
    const played = autosave.current?.over && stagePlayedIn(autosave.current);
    if (event.detail.command !== 'restart' || !played || played.stage === board.setup?.stage) return;
    event.preventDefault();
    void playStage(this.turn, played);
  }
}
