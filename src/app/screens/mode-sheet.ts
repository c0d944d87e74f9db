import { html, nothing, type TemplateResult } from 'lit';
import { CustomSheet } from '../../games/turn/app/custom-sheet.ts';
import { DailySheet } from '../../games/turn/app/daily/daily-sheet.ts';
import { playDaily } from '../../games/turn/app/daily/play-daily.ts';
import { dailyInProgress, dailyResults, streakOf } from '../../games/turn/app/daily/results.ts';
import { ABOUT } from '../../games/turn/app/mode-entries.ts';
import { openPuzzle } from '../../games/turn/app/puzzles/open-puzzle.ts';
import { solvedPuzzles } from '../../games/turn/app/puzzles/progress.ts';
import { PuzzleSheet } from '../../games/turn/app/puzzles/puzzle-sheet.ts';
import { play } from '../../games/turn/app/turn-app.ts';
import type { Mode } from '../../games/turn/rules/index.ts';
import { puzzles } from '../../games/turn/workshop.ts';
import { renderWordsEntry } from '../../games/words/app/listing.ts';
import { offerOnline } from '../../online/availability.ts';
import { today } from '../../ui/today.ts';
import { formatNumber } from '../kit/format.ts';
import { icon } from '../kit/icons.ts';
import { Sheet } from '../kit/sheet.ts';
import { loadLibrary } from '../storage/library.ts';
import { placeOf, type Save } from '../storage/save.ts';

interface Entry {
  mode: Mode;
  name: string;
  picture: string;
  status?: string;
  choose?(): unknown;
  more?: {
    label: string;
    icon: string;
    sheet: new (...services: ConstructorParameters<typeof DailySheet>) => Sheet;
  };
}

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
const GRID = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
const SLIDERS = 'M4 8h16M4 16h16M9 5v6M15 13v6';

export class ModeSheet extends Sheet {
  protected readonly heading = 'Play';
  #saves: Save[] = [];
  #offersOnline = false;

  protected override async prepare(): Promise<void> {
    const offering = offerOnline(() => {
      this.#offersOnline = true;
      this.update();
    });
    this.#saves = (await loadLibrary(this.services)).saves;
    await offering;
  }

  protected content(): TemplateResult {
    const entries: Entry[] = [
      this.#daily(),
      this.#puzzles(),
      this.#ranked('levels', 'Levels', 'uR/Dl'),
      this.#ranked('blitz', 'Blitz', 'rr/rd'),
      this.#ranked('classic', 'Classic', 'ur/ld'),
      this.#custom(),
    ];
    return html`${renderWordsEntry(this.services, this.#saves, this.#offersOnline)}
      <section><h3>Turn</h3><ul class="modes">${entries.map((entry) => this.#renderEntry(entry))}</ul></section>`;
  }

  #daily(): Entry {
    const results = dailyResults(this.#saves);
    const result = results.get(today());
    const streak = streakOf(results, today());
    const unfinished = dailyInProgress(this.#saves, today()) ? 'Under way' : 'New today';
    const parts = [
      result ? `Today ${formatNumber(result.save.score)}` : unfinished,
      streak && `streak ${streak}`,
    ];
    return {
      mode: 'daily',
      name: 'Daily',
      picture: 'lu/ur',
      status: parts.filter(Boolean).join(' · '),
      choose: () => (result ? new DailySheet(this.services).open() : playDaily(this.services, today())),
      more: { label: 'Calendar', icon: CALENDAR, sheet: DailySheet },
    };
  }

  #puzzles(): Entry {
    const solved = solvedPuzzles(this.#saves).size;
    return {
      mode: 'puzzle',
      name: 'Puzzles',
      picture: 'd./dl',
      status: solved ? `${solved} of ${puzzles.length}` : 'Start here',
      choose: () => openPuzzle(this.services),
      more: { label: 'All puzzles', icon: GRID, sheet: PuzzleSheet },
    };
  }

  #ranked(mode: Mode, name: string, picture: string): Entry {
    const best = this.#saves.reduce(
      (most, save) => (save.mode === mode ? Math.max(most, save.ranked ?? 0) : most),
      0,
    );
    return { mode, name, picture, status: best ? `Best ${formatNumber(best)}` : undefined };
  }

  #custom(): Entry {
    const latest = this.#saves.find((save) => placeOf(save) === 'custom');
    return {
      mode: 'custom',
      name: 'Custom',
      picture: 'xu/ry',
      choose: latest && !latest.over ? undefined : () => new CustomSheet(this.services).open(),
      more: { label: 'Custom options', icon: SLIDERS, sheet: CustomSheet },
    };
  }

  #renderEntry({ mode, name, picture, status, choose, more }: Entry): TemplateResult {
    const { services } = this;
    const current = services.words ? undefined : services.session.autosave.current;
    const moreButton =
      more &&
      html`<button class="more" aria-label=${more.label} title=${more.label} @click=${() => new more.sheet(services).open()}>
        ${icon(more.icon)}
      </button>`;
    return html`<li>
      <button aria-current=${current !== undefined && placeOf(current) === mode} @click=${choose ?? (() => play(services, { mode, link: '' }))}>
        <turn-picture position=${picture} theme=${this.theme}></turn-picture>
        <span><b>${name}</b> ${status ? html`<em>${status}</em>` : nothing}<small>${ABOUT[mode]}</small></span>
      </button>
      ${moreButton}
    </li>`;
  }
}
