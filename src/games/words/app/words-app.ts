// Everything that the app adds to Words' elements is one download, which a Turn player does without.
import '../index.ts';
import type { TemplateResult } from 'lit';
import type { Services } from '../../../app/app.ts';
import type { BackedUpGame } from '../../../app/backup/format.ts';
import { adoptStyles } from '../../../app/kit/styles.ts';
import { KEEP_WORDS } from '../../../app/offline.ts';
import type { Save } from '../../../app/storage/save.ts';
import type { Attempt } from '../../../app/storage/session.ts';
import { messageOf } from '../../../core/messages.ts';
import { findServer } from '../../../online/availability.ts';
import { WORDS_REPLAY_PATH } from '../../turn/app/routes.ts';
import { goToGame } from '../../turn/app/turn-app.ts';
import { parseRecord } from '../rules/index.ts';
import { engine, parseLink } from '../workshop.ts';
import { Lists } from './lists.ts';
import { withWords } from './load.ts';
import { NewGameSheet } from './new-game-sheet.ts';
import { lastOnlineGame, noteOnShow } from './online/last-shown.ts';
import type { Lobby } from './online/lobby.ts';
import { CUT_LINK, parseOnlineRoute } from './online/routes.ts';
import { askToPeek, mayWatch } from './peeking.ts';
import { ReplayScreen } from './replay/replay-screen.ts';
import { linkIn } from './routes.ts';
import { createSave, type Game } from './save.ts';
import { WordsScreen } from './screen.ts';
import { WordsSession } from './session.ts';
import { ShareGameSheet } from './share-sheet.ts';
import { renderThumbnail } from './thumbnail.ts';
import styles from './words.css?inline';

/** What the rest of the app, and Words' own sheets, can ask of Words. */
export class Words {
  readonly services: Services;
  readonly lists: Lists;
  readonly session: WordsSession;
  /** The number of online games in which it is the player's turn. */
  turnsWaiting = 0;
  readonly #screen: WordsScreen;
  #lobby?: Promise<Lobby>;

  constructor(services: Services) {
    // The worker downloads while the saves are read.
    engine.warmUp();
    this.services = services;
    this.lists = new Lists(services.notices, () => this.session.findList());
    this.session = new WordsSession(services.store, () => this.#onChange(), this.lists);
    this.#screen = new WordsScreen(this);
    services.sessions.push(this.session);
    adoptStyles(styles);
    dispatchEvent(new Event(KEEP_WORDS));
  }

  /** Online play, which is a download of its own. */
  async lobby(): Promise<Lobby> {
    const { Lobby } = await import('./online/lobby.ts').catch(() => {
      throw new Error('Online play could not be loaded. Check the connection and reload.');
    });
    this.#lobby ??= Lobby.open(this);
    return this.#lobby;
  }

  /** Shows an address's game. A bad link is named, and leaves the player in the game they were in. */
  async follow(hash: string): Promise<void> {
    if (await this.#followOnline(hash)) return;
    const link = linkIn(hash);
    try {
      await this.#untilDrawn(link ? this.session.openLink(link) : this.session.catchUp());
    } catch (error) {
      this.services.notices.show('link', { text: messageOf(error) });
      await this.session.catchUp();
    }
    if (location.hash !== hash) return;
    noteOnShow();
    this.services.show(this.#screen);
  }

  /** Goes to the game played last. */
  play(): Promise<void> {
    return this.#goTo(() => this.session.catchUp());
  }

  /** Puts that game in the place of an online one that has gone. Any open sheet stays open. */
  async fallBack(): Promise<void> {
    const gone = this.services.words;
    noteOnShow();
    await this.#untilDrawn(this.session.catchUp());
    if (this.services.words === gone) this.services.show(this.#screen);
  }

  resume(save: Save): Promise<void> {
    return this.#goTo(() => this.session.resume(save));
  }

  start(attempt: Attempt): Promise<void> {
    return this.#goTo(() => this.session.start(attempt));
  }

  chooseGame(): Promise<void> {
    return new NewGameSheet(this).open();
  }

  /** `seat` is whose moves are summed up first. */
  review(record: string, seat?: number): Promise<void> {
    return withWords(this.services, async () =>
      new ReplayScreen(this, await engine.ask('open', record), 'own', [], seat).open(),
    );
  }

  /** `position` is the CGP of what the player is looking at. */
  share(game: Game, position: string): Promise<void> {
    return new ShareGameSheet(this.services, game, position).open();
  }

  /** A game in progress is reviewed only at a price, since a review shows every rack. */
  async reviewThisGame(): Promise<void> {
    const { board, autosave } = this.session;
    const save = autosave.current;
    if (save && (save.over || board.assisted || (await askToPeek(this, save))))
      await this.review(board.record);
  }

  async shareThisGame(): Promise<void> {
    const { state, position, record } = this.session.board;
    if (state) await this.share({ record: parseRecord(record), state }, position);
  }

  /** Resolves when the link's screen is closed. Rejects with the cause if the link cannot be opened. */
  async openScreen(hash: string): Promise<void> {
    const route = parseOnlineRoute(hash);
    if (route) return (await this.lobby()).visit(route, hash);
    const game = await engine.ask('open', parseLink(hash.slice(WORDS_REPLAY_PATH.length + 1)));
    if (location.hash !== hash) return;
    if (await mayWatch(this, game)) await new ReplayScreen(this, game, 'link').visit();
  }

  async saveOf(game: BackedUpGame, signal: AbortSignal): Promise<Save> {
    return { ...createSave(await engine.ask('open', game.record, signal), game), saved: game.saved };
  }

  renderThumbnail(save: Save, open: () => unknown, signal: AbortSignal): TemplateResult {
    return renderThumbnail(save, this.services.settings.get('theme'), open, signal);
  }

  /** Resolves to whether the address needs no game of this device's own. */
  async #followOnline(hash: string): Promise<boolean> {
    const { services } = this;
    const route = parseOnlineRoute(hash);
    if (route?.to === 'cut') services.notices.show('link', { text: CUT_LINK });
    // On a first visit, the game behind a link's sheet would otherwise show for as long as these take.
    if (route?.to === 'join' || route?.to === 'signin')
      await Promise.allSettled([this.lobby(), findServer()]);
    const staysAsItIs = route !== undefined && (services.words !== undefined || services.session.started);
    const resumes = route ? !staysAsItIs : !/^#\/words\b/i.test(hash);
    const id = route?.to === 'game' ? route.id : resumes && lastOnlineGame();
    if (!id) return staysAsItIs;
    try {
      await (await this.lobby()).follow(id, hash);
      return true;
    } catch (error) {
      if (route?.to === 'game') services.notices.show('link', { text: messageOf(error) });
      return staysAsItIs;
    }
  }

  #goTo(load: () => Promise<void>): Promise<void> {
    noteOnShow();
    return goToGame(this.services, () => this.#untilDrawn(load()), this.#screen);
  }

  /** A first load ends only once the word list is in, and the board is worth showing long before. */
  async #untilDrawn(loading: Promise<void>): Promise<void> {
    const { board } = this.session;
    if (board.state) return loading;
    const drawn = new Promise((resolve) => board.addEventListener('words-change', resolve, { once: true }));
    await Promise.race([loading, drawn]);
  }

  /** The address follows the game. */
  #onChange(): void {
    if (this.services.words === this.#screen) this.services.show(this.#screen);
    else this.services.refresh();
  }
}
