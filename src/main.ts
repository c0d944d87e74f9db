import { startShell } from './app/shell.ts';
import { GAMES } from './games/index.ts';

void startShell(GAMES);
