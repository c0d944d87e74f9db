// `tileturn/words/react`: the script of `tileturn/words`, with the tags typed for React 19's JSX.
import type { Props } from '../../../frameworks/react.ts';
import type { WordsBoard, WordsEventMap, WordsHud } from '../index.ts';

export * from '../index.ts';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'words-board': Props<WordsBoard, WordsEventMap>;
      'words-hud': Props<WordsHud, WordsEventMap>;
    }
  }
}
