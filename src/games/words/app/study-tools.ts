// The Study sheet, and the tools that it offers. Each tool is a download of its own.
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { icon } from '../../../app/kit/icons.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { renderModeEntry } from '../../../app/kit/widgets.ts';
import { onDemand } from '../../../app/on-demand.ts';
import { msg, plural } from '../../../app/text.ts';
import { studyLabel } from './names.ts';
import { STUDY_ADDRESSES, type StudyPage } from './routes.ts';
import type { WordsApp } from './words-app.ts';

const ICONS = {
  lookup: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20',
  recorder: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3M13 20h7',
  train: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 12h.01',
};

type Tool = keyof typeof ICONS;

export const loadStudyPage: Record<StudyPage, () => Promise<{ open(words: WordsApp): Promise<void> }>> = {
  study: async () => StudyToolsSheet,
  lookup: onDemand(async () => (await import('./lookup/lookup-sheet.ts')).LookupSheet),
  recorder: onDemand(async () => (await import('./recorder/recorder-sheet.ts')).RecorderSheet),
  train: onDemand(async () => (await import('./train/train-sheet.ts')).TrainSheet),
};

/** Resolves when the sheet is closed. */
export function openStudyPage(words: WordsApp, page: StudyPage): Promise<void> {
  return words.app.runWhenLoaded(loadStudyPage[page](), (sheet) => sheet.open(words));
}

async function describeTraining(words: WordsApp): Promise<string | undefined> {
  const { due, unsearched } = await (await import('./train/training.ts')).loadTraining(words);
  if (due.length > 0)
    return plural(msg('{count} due', { desc: 'Training positions that are to be solved today.' }), {
      count: due.length,
    });
  const count = unsearched.length;
  return count > 0 ? plural(msg('{count} new game | {count} new games'), { count }) : undefined;
}

@customElement('words-study-tools-sheet')
class StudyToolsSheet extends GameSheet<WordsApp> {
  readonly heading = studyLabel();
  override readonly address = STUDY_ADDRESSES.study;
  /** It is counted again whenever a tool closes. If that fails, Train itself says why. */
  readonly #training = new Task(this, {
    args: () => [this.app.router.topSheet === this],
    task: ([isShown]) => (isShown ? describeTraining(this.game) : undefined),
  });

  protected override render(): TemplateResult {
    return html`<ul class="modes">
      ${this.#renderTool('lookup', msg('Word tool'), msg('Judge a play, and find anagrams, hooks and meanings.'))}
      ${this.#renderTool('recorder', msg('Record a game'), msg('Type in a game from a real board, and review it.'))}
      ${this.#renderTool('train', msg('Train'), msg('Find the plays that you missed in your own games.'), this.#training.value)}
    </ul>`;
  }

  #renderTool(tool: Tool, name: string, about: string, status?: string): TemplateResult {
    return renderModeEntry({
      picture: html`<span class="mode-icon">${icon(ICONS[tool])}</span>`,
      name,
      about,
      status,
      isCurrent: false,
      choose: () => openStudyPage(this.game, tool),
    });
  }
}
