import type { HTMLAttributes, PublicProps } from 'vue';
import type { Properties } from './properties.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue's checker looks for `@turn-change` under the name `onTurnChange`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${PascalCase<Type>}`]?: ((event: Events[Type]) => void) | undefined;
};

/** The checker reads a tag's attributes from `$props`, which the element itself does not have. */
export type Tag<Element, Events> = new () => Element & {
  $props: Properties<Element> & Listeners<Events> & HTMLAttributes & PublicProps;
};
