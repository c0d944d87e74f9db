// `tileturn/turn/react`: the script of `tileturn/turn`, with the tags typed for React 19's JSX.
import type { Props } from '../../../frameworks/react.ts';
import type { TurnBoard, TurnEventMap, TurnHud } from '../index.ts';

export * from '../index.ts';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'turn-board': Props<TurnBoard, TurnEventMap>;
      'turn-hud': Props<TurnHud, TurnEventMap>;
    }
  }
}
