// `tileturn/turn/vue`: the script of `tileturn/turn`, with the tags typed for Vue 3's templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { TurnBoard, TurnHud } from '../index.ts';
import type { Properties, TurnEventMap } from './properties.ts';

export * from '../index.ts';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue's checker looks for `@turn-change` under the name `onTurnChange`. */
type Listeners = {
  [Type in keyof TurnEventMap as `on${PascalCase<Type>}`]?: ((event: TurnEventMap[Type]) => void) | undefined;
};

/** The checker reads a tag's attributes from `$props`, which the element itself does not have. */
type Tag<Element> = new () => Element & {
  $props: Properties<Element> & Listeners & HTMLAttributes & PublicProps;
};

declare module 'vue' {
  interface GlobalComponents {
    'turn-board': Tag<TurnBoard>;
    'turn-hud': Tag<TurnHud>;
  }
}
