import type { ReactiveControllerHost } from 'lit';
import type { Phrasebook } from './phrases.ts';
import { appTranslation, followAppTranslation, type Translation } from './translation.ts';

/** An element's phrases, in the app's language. */
export class Wording<Book extends Phrasebook> {
  #last?: { english: Book; translation: Translation; phrases: Book };

  /** `english` is a function, since the app downloads some of a board's phrases later. */
  constructor(
    host: ReactiveControllerHost,
    private readonly game: string,
    protected readonly english: () => Book,
  ) {
    followAppTranslation(host);
  }

  get translation(): Translation {
    return appTranslation();
  }

  /** It is the same object until a phrase changes. */
  get phrases(): Book {
    const { translation } = this;
    const english = this.english();
    if (this.#last?.english !== english || this.#last.translation !== translation)
      this.#last = { english, translation, phrases: translation.phrases(this.game, english) };
    return this.#last.phrases;
  }
}
