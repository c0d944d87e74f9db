import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Properties } from './properties.js';

/** React listens for whatever follows `on`, as it is written, and passes the DOM's own event. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${Type}` | `on${Type}Capture`]?:
    | ((event: Events[Type]) => void)
    | undefined;
};

export type Props<Element, Events> = Properties<Element> &
  DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Listeners<Events>;
