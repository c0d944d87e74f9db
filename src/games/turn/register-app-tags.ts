// Registers Turn's tags for the app. Other pages use `index.ts`, whose board has nothing to download later.
import { register } from '../../ui/element.ts';
import { lazy } from '../../ui/lazy.ts';
import { BaseBoard } from './elements/base-board.ts';
import { TurnHud } from './elements/hud.ts';

const feedback = lazy(() => import('./elements/feedback.ts'));

/** The first move does not wait for its sounds, sparks, announcements and cards. */
class AppBoard extends BaseBoard {
  constructor() {
    super(feedback);
  }
}

register('turn-board', AppBoard);
register('turn-hud', TurnHud);
