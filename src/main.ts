import './games/turn/tags.ts';
import { Shell } from './app/shell.ts';

customElements.define('tileturn-app', Shell);
