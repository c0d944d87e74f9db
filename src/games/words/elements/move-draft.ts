import { codedError } from '../../../core/coded-message.ts';
import type { Move } from '../rules/parse-move.ts';
import type { Turn, View } from '../rules/state.ts';
import { type TileSet, tileSetOf } from '../rules/tile-sets/index.ts';
import { BLANK } from '../rules/tiles.ts';
import { advance, type Cursor, cursorAfterKey, cursorAfterTap, isFree, skipTiles } from '../view/cells.ts';
import { judgeTiles, readMove, refusalAt, type Verdict } from '../view/check-move.ts';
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
  laidTiles,
  lay,
  layMove,
  layPlay,
  matchRack,
  moveToSlot,
  recall,
  reuseOrder,
  shuffle,
} from '../view/hand.ts';
import type { LexiconLoader } from './lexicon-loader.ts';

/** What the player has just done with one tile, or with all of them. */
export interface DraftEdit {
  type: 'lift' | 'lay' | 'recall' | 'shuffle' | 'arrange';
  /** The tile as it is after the edit. */
  tile?: HandTile;
}

/** The move that a player is preparing: the order of their tiles, and which are laid or chosen. None of it is in the game yet. */
export class MoveDraft {
  view?: View;
  hand: Hand = [];
  /** The id of the tile that goes on the next cell to be chosen. */
  selected?: number;
  /** Where the next tile to be typed or chosen goes. */
  cursor?: Cursor;
  /** While an exchange is being chosen, the ids of its tiles. */
  exchanging?: number[];
  /** Shown in the status line until the next edit. */
  notice?: { message: Message; isRefusal?: boolean };
  /** Whether the player has moved no tile since this turn began. Any that are laid were laid before it. */
  isUntouched = true;
  /** Each seat's hand as it was last shown, so that people who share a device keep their orders. */
  readonly #handsBySeat = new Map<number | undefined, Hand>();
  /** An arrangement that was set while no rack was shown, to apply to the next view. */
  #deferredArrangement?: string;
  #pendingMove?: Move;

  /** `onChange` is called for the player's and the page's changes, and not for `reset`, `setView` or `setPending`. */
  constructor(
    private readonly lexicons: LexiconLoader,
    private readonly onChange: (edit?: DraftEdit) => void,
    private readonly isReplay: () => boolean,
  ) {}

  get set(): TileSet {
    return tileSetOf(this.view ?? {});
  }

  get arrangement(): string {
    return formatHand(this.hand, this.set);
  }

  get hasLaid(): boolean {
    return this.hand.some(isLaid);
  }

  /** A blank that has been laid, but has no letter yet. */
  get unnamedBlank(): HandTile | undefined {
    return this.hand.find((held) => held.tile === BLANK && isLaid(held) && !held.letter);
  }

  /** Set while tiles are laid. In a game with challenges, no word is looked up, except in a replay. */
  get verdict(): Verdict | undefined {
    const { view } = this;
    if (!view || this.unnamedBlank || !this.hasLaid) return undefined;
    const isUnchecked = view.challenge && !this.isReplay();
    return judgeTiles(view, laidTiles(this.hand), isUnchecked ? undefined : this.lexicons.find(view));
  }

  /** The ids of the tiles that are chosen, to lay or to exchange. */
  get raised(): number[] {
    return this.exchanging ?? (this.selected === undefined ? [] : [this.selected]);
  }

  get raisedTiles(): HandTile[] {
    return this.hand.filter(({ id }) => this.raised.includes(id));
  }

  /** Call before the first view of another game. */
  reset(): void {
    this.#handsBySeat.clear();
    this.#deferredArrangement = undefined;
    this.#pendingMove = undefined;
    this.view = undefined;
  }

  /** `turns` are those that led to this view from the last, if any did. Other players' turns leave the draft as it is. */
  setView(view: View, turns?: readonly Turn[]): void {
    const before = this.view;
    if (before) this.#handsBySeat.set(before.seat, this.hand);
    const ownTurn = turns?.find(({ seat, type }) => seat === view.seat && type !== 'challenge');
    const keepsDraft = turns && !ownTurn && before?.seat === view.seat && !view.over;
    const hand = this.#handsBySeat.get(view.seat) ?? [];
    const spent = ownTurn ? this.#tilesSpentIn(ownTurn) : [];
    const deferred = this.#deferredArrangement;
    this.view = view;
    this.hand = matchRack(keepsDraft ? hand : recall(hand), view.rack, view, spent);
    if (deferred) this.hand = arrange(this.hand, view, deferred) ?? reuseOrder(deferred, view.rack, view);
    this.#deferredArrangement = undefined;
    this.notice = undefined;
    if (before?.turn !== view.turn) this.isUntouched = true;
    if (!keepsDraft) this.#clearSelection();
  }

  /** Shows a remote game's pending move, with the tiles that were chosen for it. Returns whether it is a new one. */
  setPending(move: Move | undefined): boolean {
    const isNew = move !== undefined && move !== this.#pendingMove;
    this.#pendingMove = move;
    if (!isNew) return false;
    const { raised } = this;
    this.#clearSelection();
    this.notice = undefined;
    this.hand = layMove(this.hand, move);
    if (move.type === 'exchange') this.exchanging = findTileIds(this.hand, move.tiles, raised);
    return true;
  }

  /** Lays a play's tiles, or chooses an exchange's. Throws an Error if the move cannot be shown. */
  showMove(text: string): void {
    if (!this.view) throw codedError('no-game-in-progress', 'No game is in progress.');
    const move = readMove(this.view, text);
    if (move.type === 'resign') throw new Error('A resignation has no tiles to show.');
    if (move.type === 'play') {
      this.#clearSelection();
      this.#setHand(layPlay(this.hand, move.tiles), { type: 'lay' });
    } else if (move.type === 'exchange') {
      this.startExchange(move.tiles);
    } else {
      this.recall();
    }
  }

  /** With `usesCursor`, a tile from the rack is laid straight at the cursor, if there is one. */
  chooseSlot(slot: number, usesCursor: boolean): void {
    const held = this.hand[slot];
    if (!held) return;
    const target = usesCursor && this.cursor && this.nextFree(this.cursor);
    if (this.exchanging) this.toggleExchange(held);
    else if (isLaid(held)) this.takeBack(held);
    else if (target) this.layAtCursor(held, target);
    else {
      this.selected = this.selected === held.id ? undefined : held.id;
      this.#setHand(this.hand, { type: 'lift' });
    }
  }

  /** Returns the reason if the selected tile cannot be laid there. */
  chooseCell(cell: number, isByKey: boolean): Message | undefined {
    const { view, cursor } = this;
    if (!view || this.exchanging) return undefined;
    const selected = this.hand.find(({ id }) => id === this.selected);
    if (selected && !isFree(view, cell)) return refusalAt(view, cell);
    const laid = laidAt(this.hand, cell);
    if (selected) this.drop(selected.id, { cell });
    else if (laid) this.takeBack(laid);
    else this.setCursor(isByKey ? cursorAfterKey(cursor, cell) : cursorAfterTap(view, cursor, cell));
    return undefined;
  }

  setCursor(cursor: Cursor | undefined): void {
    this.cursor = cursor;
    this.onChange();
  }

  /** The first cell from this cursor on that has no tile, played or laid. */
  nextFree(cursor: Cursor): Cursor | undefined {
    return this.view && skipTiles(this.view, laidTiles(this.hand), cursor);
  }

  /** The tile and the cell are checked again, since the game may have changed during a drag. */
  drop(id: number, { cell, slot }: DropTarget): void {
    const held = this.hand.find((tile) => tile.id === id);
    if (!held || !this.view) return;
    this.#clearSelection();
    if (cell !== undefined && isFree(this.view, cell)) {
      this.#moveTile('lay', id, lay(this.hand, held, cell));
    } else {
      const hand = slot === undefined ? recall(this.hand, id) : moveToSlot(this.hand, id, slot);
      this.#moveTile(isLaid(held) ? 'recall' : 'arrange', id, hand);
    }
  }

  layAtCursor(held: HandTile, cursor: Cursor, letter?: string): void {
    this.selected = undefined;
    this.cursor = advance(cursor);
    this.#moveTile('lay', held.id, lay(this.hand, held, cursor.cell, letter));
  }

  /** Returns a tile to the rack. Any cursor moves to the cell that it leaves. */
  takeBack({ id, cell }: HandTile): void {
    if (this.cursor && cell !== undefined) this.cursor = { ...this.cursor, cell };
    this.#moveTile('recall', id, recall(this.hand, id));
  }

  nameBlank(letter: string): void {
    const blank = this.unnamedBlank;
    if (blank && isLaid(blank))
      this.#moveTile('lay', blank.id, lay(this.hand, blank, blank.cell, letter.toLowerCase()));
  }

  cancelBlank(): void {
    if (this.unnamedBlank) this.takeBack(this.unnamedBlank);
  }

  recall(): void {
    this.#clearSelection();
    this.#setHand(recall(this.hand), this.hasLaid ? { type: 'recall' } : undefined);
  }

  shuffle(): void {
    this.#setHand(shuffle(this.hand, Math.random), { type: 'shuffle' });
  }

  /** An arrangement of other tiles is ignored. */
  arrange(text: string): void {
    if (this.hand.length === 0) this.#deferredArrangement = text;
    const hand = this.view && arrange(this.hand, this.view, text);
    if (!hand || text === this.arrangement) return;
    this.#setHand(this.#pendingMove ? layMove(hand, this.#pendingMove) : hand);
  }

  startExchange(tiles = ''): void {
    this.recall();
    this.exchanging = findTileIds(this.hand, tiles);
    this.onChange();
  }

  toggleExchange({ id }: HandTile): void {
    const chosen = this.exchanging ?? [];
    this.exchanging = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    this.#setHand(this.hand, { type: 'lift' });
  }

  /** The ids of the tiles that a turn used. Of two with the same letter, it is the one that the player chose. */
  #tilesSpentIn({ type, tiles }: Turn): number[] {
    return type === 'exchange' ? this.raised : tiles.flatMap(({ cell }) => laidAt(this.hand, cell)?.id ?? []);
  }

  #clearSelection(): void {
    this.selected = undefined;
    this.cursor = undefined;
    this.exchanging = undefined;
  }

  #moveTile(type: DraftEdit['type'], id: number, hand: Hand): void {
    this.#setHand(hand, { type, tile: hand.find((held) => held.id === id) });
  }

  #setHand(hand: Hand, edit?: DraftEdit): void {
    this.hand = hand;
    this.notice = undefined;
    if (edit) this.isUntouched = false;
    this.onChange(edit);
  }
}
