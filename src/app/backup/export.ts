import { englishOf } from '../../core/coded-message.ts';
import type { App } from '../app.ts';
import type { BackupAttachments } from '../game.ts';
import { fileStamp, formatList } from '../kit/format.ts';
import { download } from '../kit/widgets.ts';
import { loadAllSaves } from '../storage/all-saves.ts';
import { msg, plural, str } from '../text.ts';
import { type BackedUpGame, formatBackup, MAX_BACKUP_BYTES } from './format.ts';

/** What an export can put in one file or another: a game, or one of a game's attachments. */
type Item = { game: BackedUpGame } | { kind: BackupAttachments; attachment: unknown };

/** Such as `3 games and 1 word list`. */
export function describeContents(games: number, attachments: { kind: BackupAttachments }[]): string {
  const kinds = attachments.map(({ kind }) => kind);
  const counts = [...new Set(kinds)].map((kind) =>
    kind.describeCount(kinds.filter((each) => each === kind).length),
  );
  return formatList([plural(msg('{count} game | {count} games'), { count: games }), ...counts]);
}

/** Downloads every game and setting, and says what was done. */
export async function exportBackup(app: App, kinds: BackupAttachments[]): Promise<string> {
  const { saves, aside, isComplete } = await loadAllSaves(app);
  const games = saves.map((save) => ({
    game: { ...save, game: save.game === app.games[0]?.id ? undefined : save.game },
  }));
  const listed = await Promise.all(kinds.map(async (kind) => ({ kind, ...(await kind.list()) })));
  const attachments = listed.flatMap(({ kind, items }) => items.map((attachment) => ({ kind, attachment })));

  function format(items: Item[], isFirst: boolean): string {
    const ofKind = (kind: BackupAttachments): unknown[] =>
      items.flatMap((item) => ('kind' in item && item.kind === kind ? [item.attachment] : []));
    return formatBackup({
      settings: app.settings.all(),
      games: items.flatMap((item) => ('game' in item ? [item.game] : [])),
      attachments: Object.fromEntries(kinds.map((kind) => [kind.key, ofKind(kind)])),
      aside: isFirst ? aside.map((each) => ({ ...each, reason: englishOf(each.reason) })) : [],
    });
  }

  /** A list of games too large for one file is halved until each part can be imported. */
  function split(items: Item[], isFirst: boolean): string[] {
    const text = format(items, isFirst);
    if (items.length < 2 || new Blob([text]).size <= MAX_BACKUP_BYTES) return [text];
    const half = Math.ceil(items.length / 2);
    return [...split(items.slice(0, half), isFirst), ...split(items.slice(half), false)];
  }

  const files = split([...attachments, ...games], true);
  const stamp = fileStamp();
  for (const [index, text] of files.entries()) {
    download(`tileturn-${stamp}${index > 0 ? `-${index + 1}` : ''}.json`, text);
  }
  const contents = describeContents(saves.length, attachments);
  const done =
    files.length > 1
      ? plural(msg('Exported {contents} in {count} file. | Exported {contents} in {count} files.'), {
          contents,
          count: files.length,
        })
      : msg(str`Exported ${contents}.`, { desc: 'The gap is a list such as "3 games and 1 word list".' });
  const gaps = listed.flatMap((each) => (each.isComplete ? [] : (each.kind.describeMissing?.() ?? [])));
  if (!isComplete)
    gaps.unshift(msg('Your stored games could not be read, so any from earlier visits are missing.'));
  return [done, ...gaps, ...listed.flatMap(({ notes = [] }) => notes)].join(' ');
}
