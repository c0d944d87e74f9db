// `tileturn/words/vue`: the script of `tileturn/words`, with the tags typed for Vue 3's templates.
import type { Tag } from '../../../frameworks/vue.ts';
import type { WordsBoard, WordsEventMap, WordsHud } from '../index.ts';

export * from '../index.ts';

declare module 'vue' {
  interface GlobalComponents {
    'words-board': Tag<WordsBoard, WordsEventMap>;
    'words-hud': Tag<WordsHud, WordsEventMap>;
  }
}
