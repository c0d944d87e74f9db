import type { App } from '../../../app/app.ts';
import type { GameScreen } from '../../../app/game.ts';
import type { Save } from '../../../app/storage/save.ts';
import type { LoadCandidate } from '../../../app/storage/session.ts';
import { msg } from '../../../app/text.ts';
import type { WordsClient } from './online/client.ts';
import { WordsSession } from './session.ts';
import { writeList } from './word-list-database.ts';
import type { WordList } from './word-lists.ts';

/** Words inside the app: its session, its screen, and the ways to put a game on them. Its sheets are given this. */
export class WordsApp {
  readonly session: WordsSession;
  readonly screen: GameScreen;

  constructor(
    readonly app: App,
    createScreen: (words: WordsApp) => GameScreen,
    /** It is given, since the tools import the screens whose menus offer them. */
    readonly openStudyTools: () => Promise<void>,
    /** It gives nothing unless the player may be signed in. It is given too, since the online screens import the review. */
    readonly loadOnlineClient: () => Promise<WordsClient | undefined>,
  ) {
    this.session = new WordsSession(app.store);
    this.screen = createScreen(this);
    app.addSession(this.session);
  }

  /** Shows a link's game or, if the link is empty, the game played last. Rejects with what is wrong with the link. */
  async open(link: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    await this.#untilDrawn(link ? this.session.openLink(link) : this.session.openLatest());
    if (!signal.aborted) this.app.show(this.screen);
  }

  playLast(): Promise<void> {
    return this.#play(() => this.session.openLatest());
  }

  resume(save: Save): Promise<void> {
    return this.#play(() => this.session.resume(save));
  }

  start(candidate: LoadCandidate): Promise<void> {
    return this.#play(() => this.session.start(candidate));
  }

  /** Stores a list, and gives it to the game on the board if that game needs it. */
  async addList(list: WordList): Promise<void> {
    const { notices } = this.app;
    const isStored = await writeList(list.lexicon.id, list, () => notices.hide('list'));
    if (!isStored)
      notices.show('list', () => ({
        text: msg('The word list is not stored yet. Tileturn keeps trying while this page is open.'),
      }));
    await this.session.findList();
  }

  #play(load: () => Promise<void>): Promise<void> {
    return this.app.switchTo(this.screen, () => this.#untilDrawn(load()));
  }

  /** A first load ends only once the word list is in, and the board is worth showing long before. */
  async #untilDrawn(loading: Promise<void>): Promise<void> {
    const { board } = this.session;
    if (board.state) return loading;
    const drawn = new Promise((resolve) => board.addEventListener('words-change', resolve, { once: true }));
    await Promise.race([loading, drawn]);
  }
}
