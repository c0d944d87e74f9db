// How Words appears in the shell's own sheets. It is cached with the shell, and loads Words itself only when it must.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import * as v from 'valibot';
import type { App } from '../../../app/app.ts';
import type { BackupAttachments, EmbedOptions, GameListing, Statistics } from '../../../app/game.ts';
import { icon, PLUS_ICON } from '../../../app/kit/icons.ts';
import { adoptStyles } from '../../../app/kit/sheet.ts';
import { renderModeEntry, renderSegments } from '../../../app/kit/widgets.ts';
import { uncheckedRecordOf } from '../../../app/storage/all-saves.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg, plural, str } from '../../../app/text.ts';
import { MAX_RECORD_BYTES } from '../../../core/record.ts';
import { checkOnlineAvailable } from '../../../online/availability.ts';
import { isSignedIn } from '../../../online/signed-in.ts';
import { LEVELS } from '../rules/state.ts';
import { DEFAULT_SET, SETS_WITH_LISTS } from '../rules/tile-sets/index.ts';
import styles from './listing.css?inline';
import { loadWords } from './load.ts';
import { labelOfSet, nameOfLevel, studyLabel } from './names.ts';
import { RECORDING_ATTACHMENTS } from './recorder/recordings.ts';
import { ONLINE_ADDRESS } from './routes.ts';
import { SAVE_FORMAT } from './save-format.ts';
import { TRAINING_ATTACHMENTS } from './train/backup.ts';
import { type BackedUpList, readLists } from './word-list-database.ts';

const MODE = {
  id: 'words',
  name: 'Words',
  get about() {
    return msg('Play the computer, or friends.');
  },
};
const GLOBE_ICON = 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18';
const BOOK_ICON = 'M12 7c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V6c-3-1-7-1-9 1zM12 7v13';
const DEFAULT_OPPONENT = 'computer:medium';
/** A player's header, or a turn with its score. */
const GCG_LINE = /#player\d|^>[^:\n]+:.*\s[+-]\d/im;
/** Fifteen rows, with slashes between them. */
const CGP_BOARD = /^(?:[^\s/]+\/){14}/m;

adoptStyles(styles);

const loadOnlinePlay = async (app: App) => (await loadWords(app)).loadOnlinePlay();

export function createListing(app: App): GameListing {
  return {
    modes: [MODE],
    loadModeList: (saves) => loadModeList(app, saves),
    resume: (save) => app.runWhenLoaded(loadWords(app), ({ words }) => words.resume(save)),
    review: async (save) => (await loadWords(app)).review(save.record),
    loadThumbnails: async () => (await loadWords(app)).thumbnails,
    statistics,
    checkRecord: async (...backedUp) => (await loadWords(app)).checkRecord(...backedUp),
    attachments: [wordListAttachments(app), TRAINING_ATTACHMENTS, RECORDING_ATTACHMENTS],
    importer: {
      get description() {
        return msg('A game of Words');
      },
      recognises: (start) => GCG_LINE.test(start) || CGP_BOARD.test(start),
      fileName: /\.(gcg|cgp)$/i,
      open: (file) => app.runWhenLoaded(loadWords(app), ({ importFile }) => importFile(file)),
    },
    embed: embedOptions(app),
    loadOnlineGames: async () => (isSignedIn() ? (await loadOnlinePlay(app)).createGameList() : undefined),
  };
}

async function loadModeList(app: App, saves: Save[]): Promise<TemplateResult> {
  const { answer } = await checkOnlineAvailable();
  const underWay = saves.filter(({ over }) => !over).length;
  const isOnline = app.screen?.address?.startsWith(ONLINE_ADDRESS) ?? false;
  const ownGames = renderModeEntry({
    ...MODE,
    picture: html`<span class="letters" aria-hidden="true" translate="no">${[...'WORD'].map((letter) => html`<i>${letter}</i>`)}</span>`,
    status:
      underWay > 0
        ? plural(msg('{count} under way', { desc: 'Games that are not finished.' }), { count: underWay })
        : msg('Crossword'),
    isCurrent: app.screen?.gameId === SAVE_FORMAT.id && !isOnline,
    choose: () => app.runWhenLoaded(loadWords(app), ({ words }) => words.playLast()),
    more: {
      label: msg('New game of Words'),
      icon: PLUS_ICON,
      open: () => app.runWhenLoaded(loadWords(app), ({ openNewGame }) => openNewGame()),
    },
  });
  const renderOnline = (turns: number): TemplateResult =>
    renderModeEntry({
      picture: html`<span class="mode-icon">${icon(GLOBE_ICON)}</span>`,
      name: msg('Words online'),
      status:
        turns > 0
          ? plural(msg('Your turn in {count}', { desc: 'A number of games.' }), { count: turns })
          : undefined,
      about: msg('Play friends or anyone, live or over days.'),
      isCurrent: isOnline,
      choose: () => app.runWhenLoaded(loadOnlinePlay(app), (online) => online.openHome()),
    });
  // The entry waits neither for a slow server nor for the count of turns.
  const online = isSignedIn()
    ? until(countTurns(app).then(renderOnline), renderOnline(0))
    : until(answer.then((isOffered) => (isOffered ? renderOnline(0) : nothing)));
  const study = renderModeEntry({
    picture: html`<span class="mode-icon book">${icon(BOOK_ICON)}</span>`,
    name: studyLabel(),
    about: msg('Look up words, record a game, or train.'),
    isCurrent: false,
    choose: () => app.runWhenLoaded(loadWords(app), ({ words }) => words.openStudyTools()),
  });
  return html`<ul class="modes">${ownGames}${online}${study}</ul>`;
}

function countTurns(app: App): Promise<number> {
  return loadOnlinePlay(app).then(
    (online) => online.turnsWaiting,
    () => 0,
  );
}

/** Games imported from a file are not the player's own. */
function statistics(saves: Save[]): Statistics {
  const counted = saves.filter((save) => !('gcg' in Object(uncheckedRecordOf(save)?.setup)));
  const ranked = counted.filter((save) => save.ranked);
  return { counted, rows: [{ name: MODE.name, played: counted.length, ranked }] };
}

function wordListAttachments(app: App): BackupAttachments<BackedUpList> {
  return {
    key: 'lists',
    describeCount: (count) => plural(msg('{count} word list | {count} word lists'), { count }),
    describeRefusal: (number, cause) => msg(str`Word list ${number}: ${cause}`),
    describeMissing: () => msg('Some word lists may be missing from it, because they could not be read.'),
    schema: v.object({
      name: v.pipe(v.string(), v.maxLength(MAX_RECORD_BYTES)),
      words: v.string(),
      format: v.optional(v.number()),
      tiles: v.optional(v.string()),
      compact: v.optional(v.string()),
    }),
    async list() {
      const { stored, isComplete } = await readLists();
      return stored.length > 0 ? (await loadWords(app)).exportLists() : { items: [], isComplete };
    },
    async check(backedUp, signal) {
      const { words, rebuildList } = await loadWords(app);
      const list = await rebuildList(backedUp, signal);
      return () => words.addList(list);
    },
  };
}

interface EmbedChoices {
  /** As the `players` attribute takes one. */
  opponent: string;
  tiles: string;
}

function renderEmbedFields(choices: EmbedChoices, choose: (choices: EmbedChoices) => void): TemplateResult {
  const opponents = [
    ...LEVELS.map((level) => [`computer:${level}`, nameOfLevel(level)] as const),
    ['you', msg('Friend')] as const,
  ];
  const languages = SETS_WITH_LISTS.map((tiles) => [tiles, labelOfSet(tiles)] as const);
  return html`<div class="line themes">
      ${msg('Opponent')}
      ${renderSegments<string>(msg('Opponent'), opponents, choices.opponent, (opponent) => choose({ ...choices, opponent }))}
    </div>
    <div class="line themes">
      ${msg('Language of the tiles')}
      ${renderSegments<string>(msg('Language of the tiles'), languages, choices.tiles, (tiles) => choose({ ...choices, tiles }))}
    </div>`;
}

function embedOptions(app: App): EmbedOptions<EmbedChoices> {
  return {
    initialChoices: { opponent: DEFAULT_OPPONENT, tiles: DEFAULT_SET },
    get hudLabel() {
      return msg('Moves and unseen tiles');
    },
    takesSeed: () => true,
    renderFields: (_mode, choices, choose) => renderEmbedFields(choices, choose),
    attributes: (_mode, { opponent, tiles }) => ({
      board: {
        players: opponent === DEFAULT_OPPONENT ? undefined : `you, ${opponent}`,
        tiles: tiles === DEFAULT_SET ? undefined : tiles,
      },
    }),
    loadElements: () => loadWords(app),
  };
}
