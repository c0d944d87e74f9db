// `tileturn/turn/react`: the script of `tileturn/turn`, with the tags typed for React 19's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TurnBoard, TurnHud } from '../index.ts';
import type { Properties, TurnEventMap } from './properties.ts';

export * from '../index.ts';

/** React listens for whatever follows `on`, as it is written, and passes the DOM's own event. */
type Listeners = {
  [Type in keyof TurnEventMap as `on${Type}` | `on${Type}Capture`]?:
    | ((event: TurnEventMap[Type]) => void)
    | undefined;
};

type Props<Element> = Properties<Element> & DetailedHTMLProps<HTMLAttributes<Element>, Element>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'turn-board': Props<TurnBoard> & Listeners;
      'turn-hud': Props<TurnHud> & Listeners;
    }
  }
}
