import '../turn/tags.ts';
import { Shell } from './shell.ts';

customElements.define('tileturn-app', Shell);
