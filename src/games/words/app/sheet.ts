import { Sheet } from '../../../app/kit/sheet.ts';
import type { Words } from './words-app.ts';

export abstract class WordsSheet extends Sheet {
  protected readonly words: Words;

  constructor(words: Words) {
    super(words.services);
    this.words = words;
  }
}
