import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { codedError } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { standardLexicon } from '../lexicon.ts';
import { isLexicon, type Lexicon } from '../rules/lexicon/index.ts';
import { NO_LEXICON, type PublicState } from '../rules/state.ts';
import {
  checkSameLetters,
  DEFAULT_SET,
  type HasTiles,
  haveSameLetters,
  setOfBuiltInList,
  tileSetOf,
} from '../rules/tile-sets/index.ts';

type Host = ReactiveControllerHost & { lexicon?: Lexicon; readonly view: PublicState | undefined };

/** One attempt to load a built-in list. */
interface Download {
  readonly settled: Promise<void>;
  state: 'begun' | 'slow' | 'failed' | 'loaded';
  lexicon?: Lexicon;
}

/** A list that is already on the device loads sooner than this, and a notice of it would only flicker. */
const SLOW_MS = 400;
/** Commands wait for a list, so one that stalls would otherwise keep the player from starting another game. */
const STALLED_MS = 15_000;

const suits = (lexicon: Lexicon, game: HasTiles): boolean =>
  haveSameLetters(tileSetOf(lexicon), tileSetOf(game));

/** Finds the list that a game is played with: the page's own, or the built-in one that the game names. */
export class LexiconLoader implements ReactiveController {
  /** By the list's id. */
  readonly #downloads = new Map<string, Download>();

  /** `onRecovered` is called when a list loads after an attempt that failed. */
  constructor(
    private readonly host: Host,
    private readonly onRecovered: () => void,
  ) {
    host.addController(this);
  }

  /** Never rejects. It tries again if the last attempt failed. */
  async load(game: PublicState | undefined): Promise<void> {
    const set = game && !this.#named(game) && setOfBuiltInList(game.lexicon);
    if (!set) return;
    const earlier = this.#downloads.get(game.lexicon);
    if (earlier && earlier.state !== 'failed') return earlier.settled;
    const setState = (state: Download['state']): void => {
      download.state = state;
      this.host.requestUpdate();
    };
    const settled = new Promise<void>((resolve) => {
      const fail = (): void => {
        setState('failed');
        resolve();
      };
      const succeed = (lexicon: Lexicon): void => {
        const hadFailed = earlier || download.state === 'failed';
        download.lexicon = lexicon;
        setState('loaded');
        if (hadFailed) this.onRecovered();
        resolve();
      };
      const timers = [setTimeout(() => setState('slow'), SLOW_MS)];
      // The download goes on, and its list is used if it comes. The English one comes with the game.
      if (set !== DEFAULT_SET) timers.push(setTimeout(fail, STALLED_MS));
      standardLexicon(game.lexicon)
        .finally(() => timers.forEach(clearTimeout))
        .then(succeed, fail);
    });
    const download: Download = { settled, state: earlier ? 'slow' : 'begun' };
    this.#downloads.set(game.lexicon, download);
    return settled;
  }

  /** Waits for an attempt that is under way, and starts none. */
  async whenSettled(game: PublicState | undefined): Promise<void> {
    if (game) await this.#downloads.get(game.lexicon)?.settled;
  }

  find(game: PublicState): Lexicon | undefined {
    const lexicon = this.#named(game);
    return lexicon && suits(lexicon, game) ? lexicon : undefined;
  }

  require(game: PublicState): Lexicon {
    const lexicon = this.#named(game);
    if (lexicon) {
      checkSameLetters(tileSetOf(lexicon), tileSetOf(game));
      return lexicon;
    }
    if (setOfBuiltInList(game.lexicon))
      throw codedError(
        'list-not-loaded',
        'The word list could not be loaded. Check the connection and reload.',
      );
    if (game.lexicon === NO_LEXICON)
      throw codedError(
        'list-needed',
        'These tiles have no built-in word list. Start a game with a list of your own.',
      );
    throw codedError('list-missing', 'This game needs the word list {name}. Load it to play on.', {
      name: quote(game.lexicon.replace(/#\w*$/, '')),
    });
  }

  /** The phrase that says why the game's built-in list is not here, if it is not. */
  noticeFor(game: PublicState): 'fetchingList' | 'listFailed' | undefined {
    const state = this.#named(game) ? undefined : this.#downloads.get(game.lexicon)?.state;
    if (state === 'slow') return 'fetchingList';
    return state === 'failed' ? 'listFailed' : undefined;
  }

  hostConnected(): void {
    window.addEventListener('online', this.#retry);
  }

  hostDisconnected(): void {
    window.removeEventListener('online', this.#retry);
  }

  readonly #retry = (): void => void this.load(this.host.view);

  #named({ lexicon: id }: PublicState): Lexicon | undefined {
    const { lexicon } = this.host;
    // Copied, since a framework's reactive object cannot be sent to a worker.
    return isLexicon(lexicon) && lexicon.id === id ? { ...lexicon } : this.#downloads.get(id)?.lexicon;
  }
}
