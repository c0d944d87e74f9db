import { renderToString } from 'react-dom/server';
import { Game } from './Game';

console.log(renderToString(<Game />));
