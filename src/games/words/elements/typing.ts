// Turns typed characters into tiles: laid on the board, chosen for an exchange, or named as a blank's letter.
import type { TileSet } from '../rules/tile-sets/index.ts';
import { BLANK } from '../rules/tiles.ts';
import { advance, type Cursor } from '../view/cells.ts';
import type { Message } from '../view/english.ts';
import { faceOf, findOnRack, isLaid, laidAt } from '../view/hand.ts';
import type { BoardContext, DraftSnapshot, PartialLabel } from './context.ts';
import { refuse, showNotice } from './feedback.ts';
import type { MoveDraft } from './move-draft.ts';

/** Other keys that type the blank's sign, and the dot of L·L. */
const LOOKALIKES: Partial<Record<string, string>> = {
  '؟': BLANK,
  '？': BLANK,
  '.': '·',
  '•': '·',
  '。': '·',
};

const snapshotOf = ({ hand, cursor, exchanging }: MoveDraft): DraftSnapshot => ({ hand, cursor, exchanging });

/** The tiles whose labels begin with this text. */
function tilesBeginning(set: TileSet, text: string): string[] {
  return [...set.letters].filter((tile) => set.labelOf(tile).startsWith(text));
}

/** The tiles that a text spells, or else the only one that it can be the start of, as Q is of QU. */
function tilesFor(set: TileSet, text: string): string | undefined {
  const [only, ...others] = tilesBeginning(set, text);
  return text === BLANK ? BLANK : (set.tilesOfWord(text) ?? (others.length === 0 ? only : undefined));
}

/** Typed text as the set spells it. A player's own set says nothing of accents, so it loses those that no label has. */
function respell(set: TileSet, text: string): string[] {
  const labels = set.spell(set.letters);
  return [...set.respell(text)].map((character) => {
    const [bare = character] = character.normalize('NFD');
    const losesAccent = !set.language && !labels.includes(character) && labels.includes(bare);
    return losesAccent ? bare : (LOOKALIKES[character] ?? character);
  });
}

/** The label that is being typed, unless something else has changed the draft since. */
function partialLabel({ draft, input: { partial } }: BoardContext): PartialLabel | undefined {
  if (partial?.after.hand !== draft.hand || partial.after.exchanging !== draft.exchanging) return undefined;
  // Closing the blank's card moves focus, and the cursor with it.
  return partial.namesBlank || partial.after.cursor === draft.cursor ? partial : undefined;
}

function continuedLabel(context: BoardContext, character: string): PartialLabel | undefined {
  const partial = partialLabel(context);
  return partial && tilesBeginning(context.draft.set, partial.text + character).length > 0
    ? partial
    : undefined;
}

/** Whether a key types a tile of this set, or the next part of one. */
export function typesTile(context: BoardContext, key: string): boolean {
  const { set } = context.draft;
  const [first = ''] = respell(set, key);
  return (
    first === BLANK || tilesBeginning(set, first).length > 0 || continuedLabel(context, first) !== undefined
  );
}

/** `prefersBlank` lays blanks while there are any. `cursor` is used if the draft has none. */
export function typeText(context: BoardContext, text: string, cursor: Cursor, prefersBlank: boolean): void {
  const { draft, input } = context;
  for (const character of respell(draft.set, text)) {
    const isNew = !continueLabel(context, character, cursor);
    // A dead key that combines with nothing types its bare accent.
    if (isNew && (character === BLANK || /\p{L}/u.test(character))) {
      const begun = {
        text: character,
        before: snapshotOf(draft),
        namesBlank: Boolean(draft.unnamedBlank),
        prefersBlank,
      };
      const refusal = typeLabel(draft, character, cursor, prefersBlank);
      if (refusal) refuseOrWait(context, character, cursor, refusal);
      input.partial = { ...begun, after: snapshotOf(draft) };
    }
  }
}

/** After C, an H undoes what the C did and types CH. Returns whether the character was used that way. */
function continueLabel(context: BoardContext, character: string, cursor: Cursor): boolean {
  const { draft, input } = context;
  const partial = continuedLabel(context, character);
  if (!partial) return false;
  const text = partial.text + character;
  const now = snapshotOf(draft);
  Object.assign(draft, partial.before);
  let refusal = typeLabel(draft, text, cursor, partial.prefersBlank);
  if (refusal) {
    Object.assign(draft, now);
    const hasParts = findOnRack(draft.hand, character) !== undefined;
    // C and H may be exchanged together.
    if (draft.exchanging && hasParts && now.exchanging !== partial.before.exchanging) return false;
    if (refusal[0] === 'faultTile' && hasParts && now.hand !== partial.before.hand)
      refusal = ['faultSplit', refusal[1]];
    refuseOrWait(context, text, cursor, refusal);
  }
  input.partial = { ...partial, text, after: snapshotOf(draft) };
  return true;
}

/** Someone who has CH but no C is not refused at the C. */
function refuseOrWait(context: BoardContext, text: string, cursor: Cursor, refusal: Message): void {
  const { draft } = context;
  const { set } = draft;
  const isAtHand = (tile: string): boolean =>
    Boolean(draft.unnamedBlank || findOnRack(draft.hand, tile)) ||
    tileAt(draft, draft.cursor ?? cursor) === tile;
  const longer = tilesBeginning(set, text).find((tile) => set.labelOf(tile) !== text && isAtHand(tile));
  if (longer && refusal[0] !== 'faultRoom')
    showNotice(context, ['keepTyping', { letter: set.labelOf(longer) }]);
  else refuse(context, refusal);
}

/** Like the other `type` functions, it returns the reason if the text cannot be typed. */
function typeLabel(
  draft: MoveDraft,
  text: string,
  cursor: Cursor,
  prefersBlank: boolean,
): Message | undefined {
  const tiles = tilesFor(draft.set, text);
  if (!tiles) return ['faultLetter', { letter: text }];
  for (const tile of tiles) {
    let refusal: Message | undefined;
    if (draft.exchanging) refusal = typeExchange(draft, tile);
    else if (!draft.unnamedBlank) refusal = typeOnLine(draft, draft.cursor ?? cursor, tile, prefersBlank);
    else if (tile !== BLANK) draft.nameBlank(tile);
    if (refusal) return refusal;
  }
  return undefined;
}

/** The tile that is laid or played at the cursor, or that a blank there stands for. */
function tileAt({ hand, view }: MoveDraft, { cell }: Cursor): string | undefined {
  const laid = laidAt(hand, cell);
  return (laid ? faceOf(laid) : view?.board.charAt(cell))?.toUpperCase();
}

/** A tile that is already at the cursor is stepped over, so a word can be typed whole. A blank stands in for one that the rack lacks. */
function typeOnLine(
  draft: MoveDraft,
  cursor: Cursor,
  tile: string,
  prefersBlank: boolean,
): Message | undefined {
  if (tileAt(draft, cursor) === tile) {
    draft.setCursor(advance(cursor));
    return undefined;
  }
  const [own, blank] = [findOnRack(draft.hand, tile), findOnRack(draft.hand, BLANK)];
  const held = prefersBlank ? (blank ?? own) : (own ?? blank);
  const target = draft.nextFree(cursor);
  if (!held) return ['faultTile', { letter: draft.set.labelOf(tile) }];
  if (!target) return ['faultRoom'];
  draft.layAtCursor(held, target, tile === BLANK ? undefined : tile.toLowerCase());
  return undefined;
}

/** Chooses another such tile for the exchange or, if all are chosen, puts one back. */
function typeExchange(draft: MoveDraft, tile: string): Message | undefined {
  const matching = draft.hand.filter((held) => held.tile === tile);
  const held = matching.find(({ id }) => !draft.raised.includes(id)) ?? matching[0];
  if (!held) return ['faultTile', { letter: draft.set.labelOf(tile) }];
  draft.toggleExchange(held);
  return undefined;
}

/** Takes back the start of a label that has laid nothing, or the laid tile at the cursor, or the nearest before it, or the last. */
export function erase(context: BoardContext, cursor: Cursor): void {
  const { draft, input } = context;
  const isWaiting = partialLabel(context) && draft.notice?.message[0] === 'keepTyping';
  input.partial = undefined;
  const laid = draft.hand.filter(isLaid).sort((one, other) => other.cell - one.cell);
  const isBehind = (cell: number): boolean =>
    cell <= cursor.cell && (cursor.cell - cell) % cursor.direction === 0;
  const held = laid.find(({ cell }) => isBehind(cell)) ?? laid[0];
  if (isWaiting) {
    draft.notice = undefined;
    draft.setCursor(cursor);
  } else if (held) {
    draft.cursor = cursor;
    draft.takeBack(held);
  } else {
    draft.setCursor(advance(cursor, -1));
  }
}
