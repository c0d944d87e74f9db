import type { Move } from '../rules/parse-move.ts';
import type { Placed, Turn, View } from '../rules/state.ts';
import { BLANK } from '../rules/tiles.ts';
import { advance, type Cursor, cursorAfterKey, cursorAfterTap, isFree, skipTiles } from '../view/cells.ts';
import { judgeTiles, refusalAt, type Verdict } from '../view/check-move.ts';
import type { Message } from '../view/english.ts';
import type { DropTarget } from '../view/geometry.ts';
import {
  arrange,
  findTileIds,
  formatHand,
  type Hand,
  type HandTile,
  isLaid,
  laidAt,
  lay,
  layMove,
  layPlay,
  matchRack,
  moveToSlot,
  placedOf,
  recall,
  reuseOrder,
  shuffle,
} from '../view/hand.ts';
import type { WordList } from './word-list.ts';

/** What the player has just done with a tile, or with all of them. */
export interface Handling {
  type: 'lift' | 'lay' | 'recall' | 'shuffle' | 'arrange';
  /** As it is now. */
  tile?: HandTile;
}

export interface DeskListener {
  changed(handling?: Handling): void;
  refused(reason: Message): void;
}

/** All that a player has done towards their next move, none of which is in the game yet. */
export class Desk {
  view?: View;
  hand: Hand = [];
  /** The tile that the next space chosen will get. */
  selected?: number;
  /** Where the next tile typed or chosen will go. */
  cursor?: Cursor;
  /** While an exchange is being chosen, its tiles. */
  exchanging?: number[];
  /** Shown in the status line until the next change. */
  remark?: { saying: Message; isRefusal?: boolean };
  readonly #words: WordList;
  readonly #listener: DeskListener;
  /** The hands of the seats that are not showing. */
  readonly #putAway = new Map<number | undefined, Hand>();
  /** An arrangement that came while no rack was showing, and waits for the next. */
  #awaited?: string;
  #sent?: Move;

  constructor(words: WordList, listener: DeskListener) {
    this.#words = words;
    this.#listener = listener;
  }

  /** A blank that has been laid and awaits its letter. */
  get unnamed(): HandTile | undefined {
    return this.hand.find((held) => held.tile === BLANK && isLaid(held) && !held.letter);
  }

  /** Set while tiles are laid. */
  get verdict(): Verdict | undefined {
    const { view, hand } = this;
    if (!view || this.unnamed || !hand.some(isLaid)) return undefined;
    return judgeTiles(view, placedOf(hand), this.#words.find(view));
  }

  get raised(): number[] {
    return this.exchanging ?? (this.selected === undefined ? [] : [this.selected]);
  }

  /** For another game. */
  clear(): void {
    this.#putAway.clear();
    this.#awaited = undefined;
    this.#sent = undefined;
    this.view = undefined;
  }

  /** `turns` are those that led to the view, if it follows from the last. Other players' leave the desk as it is. */
  follow(view: View, turns?: readonly Turn[]): void {
    const before = this.view;
    if (before) this.#putAway.set(before.seat, this.hand);
    const own = turns?.find(({ seat }) => seat === view.seat);
    const isUndisturbed = turns && !own && before?.seat === view.seat && !view.over;
    const hand = this.#putAway.get(view.seat) ?? [];
    const spent = own ? this.#spentIn(own) : [];
    this.view = view;
    this.hand = matchRack(isUndisturbed ? hand : recall(hand), view.rack, view, spent);
    if (this.#awaited)
      this.hand = arrange(this.hand, view, this.#awaited) ?? reuseOrder(this.#awaited, view.rack, view);
    this.#awaited = undefined;
    this.remark = undefined;
    if (!isUndisturbed) this.#rest();
  }

  /** Shows a move that is on its way, with the tiles that were chosen for it. Returns whether it is a new one. */
  showSent(move: Move | undefined): boolean {
    const isNew = move !== undefined && move !== this.#sent;
    this.#sent = move;
    if (!isNew) return false;
    const { raised } = this;
    this.#rest();
    this.remark = undefined;
    this.hand = layMove(this.hand, move);
    if (move.type === 'exchange') this.exchanging = findTileIds(this.hand, move.tiles, raised);
    return true;
  }

  /** `isAimed` is whether the tile may go straight to the cursor. */
  chooseSlot(slot: number, isAimed: boolean): void {
    const held = this.hand[slot];
    if (!held) return;
    const target =
      isAimed && this.view && this.cursor && skipTiles(this.view, placedOf(this.hand), this.cursor);
    if (this.exchanging) this.toggleExchange(held);
    else if (isLaid(held)) this.takeBack(held);
    else if (target) this.layAtCursor(held, target);
    else {
      this.selected = this.selected === held.id ? undefined : held.id;
      this.#change(this.hand, { type: 'lift' });
    }
  }

  chooseCell(cell: number, isByKey: boolean): void {
    if (!this.view || this.exchanging) return;
    const selected = this.hand.find(({ id }) => id === this.selected);
    const laid = laidAt(this.hand, cell);
    if (selected && isFree(this.view, cell)) this.drop(selected.id, { cell });
    else if (selected) this.#listener.refused(refusalAt(this.view, cell));
    else if (laid) this.takeBack(laid);
    else this.aim(isByKey ? cursorAfterKey(this.cursor, cell) : cursorAfterTap(this.view, this.cursor, cell));
  }

  aim(cursor: Cursor | undefined): void {
    this.cursor = cursor;
    this.#listener.changed();
  }

  /** The game may have moved on since the tile was picked up. */
  drop(id: number, { cell, slot }: DropTarget): void {
    const held = this.hand.find((tile) => tile.id === id);
    if (!held || !this.view) return;
    this.#rest();
    if (cell !== undefined && isFree(this.view, cell)) this.#handle('lay', id, lay(this.hand, held, cell));
    else
      this.#handle(
        isLaid(held) ? 'recall' : 'arrange',
        id,
        slot === undefined ? recall(this.hand, id) : moveToSlot(this.hand, id, slot),
      );
  }

  layAtCursor(held: HandTile, at: Cursor, letter?: string): void {
    this.selected = undefined;
    this.cursor = advance(at);
    this.#handle('lay', held.id, lay(this.hand, held, at.cell, letter));
  }

  /** Any cursor goes back to where the tile was. */
  takeBack({ id, cell }: HandTile): void {
    if (this.cursor && cell !== undefined) this.cursor = { ...this.cursor, cell };
    this.#handle('recall', id, recall(this.hand, id));
  }

  /** Gives the waiting blank its letter or, without one, sends it home. */
  name(letter?: string): void {
    const blank = this.unnamed;
    if (blank && isLaid(blank) && letter)
      this.#handle('lay', blank.id, lay(this.hand, blank, blank.cell, letter.toLowerCase()));
    else if (blank) this.takeBack(blank);
  }

  recall(): void {
    const hadLaid = this.hand.some(isLaid);
    this.#rest();
    this.#change(recall(this.hand), hadLaid ? { type: 'recall' } : undefined);
  }

  shuffle(): void {
    this.#change(shuffle(this.hand, Math.random), { type: 'shuffle' });
  }

  layPlay(tiles: readonly Placed[]): void {
    this.#rest();
    this.#change(layPlay(this.hand, tiles), { type: 'lay' });
  }

  /** Text that is not of these tiles is ignored. */
  arrange(text: string): void {
    if (this.hand.length === 0) this.#awaited = text;
    const hand = this.view && arrange(this.hand, this.view, text);
    if (hand && text !== formatHand(this.hand)) this.#change(this.#sent ? layMove(hand, this.#sent) : hand);
  }

  startExchange(tiles = ''): void {
    this.recall();
    this.exchanging = findTileIds(this.hand, tiles);
    this.#listener.changed();
  }

  toggleExchange({ id }: HandTile): void {
    const chosen = this.exchanging ?? [];
    this.exchanging = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    this.#change(this.hand, { type: 'lift' });
  }

  /** Of two like tiles, the one that leaves is the one that the player chose. */
  #spentIn({ type, tiles }: Turn): number[] {
    return type === 'exchange' ? this.raised : tiles.flatMap(({ cell }) => laidAt(this.hand, cell)?.id ?? []);
  }

  #rest(): void {
    this.selected = undefined;
    this.cursor = undefined;
    this.exchanging = undefined;
  }

  #handle(type: Handling['type'], id: number, hand: Hand): void {
    this.#change(hand, { type, tile: hand.find((held) => held.id === id) });
  }

  #change(hand: Hand, handling?: Handling): void {
    this.hand = hand;
    this.remark = undefined;
    this.#listener.changed(handling);
  }
}
