import type { ReactiveControllerHost } from 'lit';
import { quote } from '../../../core/error-messages.ts';
import { standardLexicon } from '../lexicon.ts';
import { isLexicon, type Lexicon } from '../rules/lexicon/index.ts';
import { type PublicState, STANDARD_LEXICON } from '../rules/state.ts';

type Host = ReactiveControllerHost & { lexicon?: Lexicon };

/** Finds the list that a game is played with: the page's own, or the built-in one. */
export class LexiconLoader {
  #standard?: Lexicon;

  constructor(private readonly host: Host) {}

  /** Never rejects. A list that fails to load is reported when it is needed. */
  async load(): Promise<void> {
    if (this.#standard) return;
    this.#standard = await standardLexicon().catch(() => undefined);
    if (this.#standard) this.host.requestUpdate();
  }

  find({ lexicon: id }: PublicState): Lexicon | undefined {
    const { lexicon } = this.host;
    // Copied, since a framework's reactive object cannot be sent to a worker.
    if (isLexicon(lexicon) && lexicon.id === id) return { ...lexicon };
    return id === STANDARD_LEXICON ? this.#standard : undefined;
  }

  require(game: PublicState): Lexicon {
    const lexicon = this.find(game);
    if (lexicon) return lexicon;
    if (game.lexicon === STANDARD_LEXICON)
      throw new Error('The word list could not be loaded. Check the connection and reload.');
    throw new Error(
      `This game needs the word list ${quote(game.lexicon.replace(/#\w*$/, ''))}. Load it to play on.`,
    );
  }
}
