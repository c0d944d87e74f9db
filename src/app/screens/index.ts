// One lazy download holds everything that a first move can do without.
import { messageOf } from '../../core/messages.ts';
import type { Dressing } from '../../games/turn/app/dressing.ts';
import { Dresser } from '../../games/turn/app/mode-overlay.ts';
import { openPuzzle } from '../../games/turn/app/puzzles/open-puzzle.ts';
import { openLink } from '../../games/turn/app/replay/open-link.ts';
import { REPLAY_PATH, type Route } from '../../games/turn/app/routes.ts';
import { searchEngine } from '../../games/turn/workshop.ts';
import { loadWords } from '../../games/words/app/load.ts';
import { isSignedIn } from '../../online/signed-in.ts';
import type { Services } from '../app.ts';
import styles from '../kit/kit.css?inline';
import { guardAgainstSecondTaps } from '../kit/second-tap.ts';
import { closeSheets } from '../kit/sheet.ts';
import { adoptStyles } from '../kit/styles.ts';
import { EmbedSheet } from './embed/embed-sheet.ts';
import { InstallSheet } from './install-sheet.ts';
import { MenuSheet } from './menu-sheet.ts';
import { ModeSheet } from './mode-sheet.ts';

const SHEETS = { modes: ModeSheet, menu: MenuSheet, install: InstallSheet };

export class Extras {
  readonly #services: Services;
  readonly #dresser: Dresser;

  constructor(services: Services) {
    this.#services = services;
    this.#dresser = new Dresser(services);
    adoptStyles(styles);
    guardAgainstSecondTaps();
    addEventListener('hashchange', closeSheets);
    // Whichever game is on show, unsent moves are sent and the badge is kept right.
    if (isSignedIn())
      loadWords(services)
        .then((words) => words.lobby())
        .catch(() => {});
  }

  dress(): Dressing {
    return this.#dresser.dress();
  }

  open(name: keyof typeof SHEETS): Promise<void> {
    return new SHEETS[name](this.#services).open();
  }

  openPuzzle({ link }: Route): Promise<void> {
    return this.#report(openPuzzle(this.#services, new URLSearchParams(link).get('seed')));
  }

  async openWords(hash: string): Promise<void> {
    // The player may have gone elsewhere during the download.
    const opening = loadWords(this.#services).then((words) =>
      location.hash === hash ? words.follow(hash) : undefined,
    );
    await this.#report(opening);
  }

  /** Opens a replay, the Embed page or a sheet of online play, and resolves when it is closed. */
  openScreen(hash: string): Promise<void> {
    const services = this.#services;
    if (hash.startsWith('#/words/'))
      return this.#report(loadWords(services).then((words) => words.openScreen(hash)));
    return this.#report(
      hash.startsWith(REPLAY_PATH) ? openLink(services, hash) : new EmbedSheet(services).visit(),
    );
  }

  /** Starts the search worker while its file can still be had. */
  warmUp(): void {
    searchEngine.ask('trace', this.#services.session.board.record).catch(() => {});
  }

  async #report(opening: Promise<void>): Promise<void> {
    this.#services.notices.hide('link');
    await opening.catch((error: unknown) => this.#services.notices.show('link', { text: messageOf(error) }));
  }
}
