import type { App } from '../../../app/app.ts';
import type { GameScreen } from '../../../app/game.ts';
import type { Save } from '../../../app/storage/save.ts';
import type { LoadCandidate } from '../../../app/storage/session.ts';
import type { ModeRoute } from './routes.ts';
import { TurnSession } from './session.ts';

/** Turn inside the app: its session, its screen, and the ways to put a game on them. Its sheets are given this. */
export class TurnApp {
  readonly session: TurnSession;
  readonly screen: GameScreen;

  constructor(
    readonly app: App,
    createScreen: (turn: TurnApp) => GameScreen,
  ) {
    this.session = new TurnSession(app.store);
    this.screen = createScreen(this);
    app.addSession(this.session);
  }

  /** Shows an address's game or, given none, the game played last. */
  async open(route: ModeRoute | undefined, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    // On an empty page, the screen is laid out while its game loads.
    if (!this.app.screen) this.app.show(this.screen);
    await this.session.open(route);
    if (!signal.aborted) this.app.show(this.screen);
  }

  play(route: ModeRoute): Promise<void> {
    return this.app.switchTo(this.screen, () => this.session.open(route));
  }

  /** Goes on with a route's game where it was left, or starts it again if it is over. */
  resumeOrRestart(route: ModeRoute): Promise<void> {
    const { session } = this;
    return this.app.switchTo(this.screen, async () => {
      await session.open(route);
      if (session.board.state?.over) await session.board.restart();
    });
  }

  resume(save: Save): Promise<void> {
    return this.app.switchTo(this.screen, () => this.session.resume(save));
  }

  start(candidate: LoadCandidate): Promise<void> {
    return this.app.switchTo(this.screen, () => this.session.start(candidate));
  }
}
