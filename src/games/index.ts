import { createTurn } from './turn/game.ts';
import { createWords } from './words/game.ts';

/** Every game in the app. The first is the default: a first visit opens it, and backups need not name it. */
export const GAMES = [createTurn, createWords];
