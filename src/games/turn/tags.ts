// Registers the tags without their fittings. The app starts from here, and everyone else from `index.ts`.
import { register } from '../../ui/element.ts';
import { TurnBoard } from './elements/base-board.ts';
import { TurnHud } from './elements/hud.ts';

register('turn-board', TurnBoard);
register('turn-hud', TurnHud);
