import type { App } from '../../../../app/app.ts';
import type { AppElement } from '../../../../app/element.ts';
import type { PushSubscriber } from '../../../../online/push.ts';
import type { NamedPlayer } from '../../../../online/safety.ts';
import type { Announcer } from '../../../../ui/announcer.ts';
import type { WordsBoard } from '../../index.ts';
import type { OnlineGame, WordsSummary } from '../../rules/online-game.ts';
import type { OnlineRoute } from '../routes.ts';
import type { WordsApp } from '../words-app.ts';
import type { WordsClient } from './client.ts';

/** Whom a new game is for, besides whoever is sent its link: anyone, or some past opponents. */
export interface Audience {
  open?: boolean;
  guests?: readonly NamedPlayer[];
}

/** What the sheets and the screen of online play are given. They lead to each other through it. `OnlinePlay` implements it. */
export interface OnlineApp {
  readonly app: App;
  readonly words: WordsApp;
  readonly client: WordsClient;
  readonly push: PushSubscriber;
  /** Whether this is the browser of an iPhone or an iPad, where only an app on the home screen has notifications. */
  readonly needsInstalling: boolean;
  /** The number of games in which it is the player's turn. */
  readonly turnsWaiting: number;
  /** Runs what the player asked for. If it fails, a notice gives the cause for as long as that holds. */
  runOrNotify(work: () => Promise<unknown>): Promise<void>;
  /** Leaves any sheet for a game, or tells the player why it cannot be opened. One that they are invited to is offered first. */
  play(id: string): Promise<void>;
  /** This and the others that open a sheet resolve when it is closed. */
  openHome(): Promise<void>;
  openNewGame(audience?: Audience): Promise<void>;
  openAccount(): Promise<void>;
  openRatings(): Promise<void>;
  openPaste(): Promise<void>;
  openRecovery(): Promise<void>;
  openData(): Promise<void>;
  openNotifications(): Promise<void>;
  openBlocked(): Promise<void>;
  openBlockOrReport(player: NamedPlayer): Promise<void>;
  /** Asks which opponent, if the game has several. */
  openBlockOrReportIn(game: WordsSummary): Promise<void>;
  /** Goes where a link leads, and resolves when its sheet is closed. */
  followLink(route: Exclude<OnlineRoute, { to: 'cut' }>): Promise<void>;
}

/** The online game's screen, as its parts know it. */
export interface ShownGame extends AppElement {
  readonly online: OnlineApp;
  /** The last known view, which outlasts the game's removal. */
  readonly game: OnlineGame;
  readonly board: WordsBoard;
  readonly announcer: Announcer;
  /** Whether the server has been out of reach for more than a moment. */
  readonly isOffline: boolean;
}
