// `tileturn/turn/vue`: the script of `tileturn/turn`, with the tags typed for Vue 3's templates.
import type { Tag } from '../../../frameworks/vue.ts';
import type { TurnBoard, TurnEventMap, TurnHud } from '../index.ts';

export * from '../index.ts';

declare module 'vue' {
  interface GlobalComponents {
    'turn-board': Tag<TurnBoard, TurnEventMap>;
    'turn-hud': Tag<TurnHud, TurnEventMap>;
  }
}
