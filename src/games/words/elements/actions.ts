// What the board's buttons, menu items and cards do.
import { emit } from '../../../ui/element.ts';
import { PanelOpenedEvent } from '../../../ui/panel-event.ts';
import { LEAST_TO_EXCHANGE } from '../rules/apply.ts';
import { awaitsAcceptance } from '../rules/challenge.ts';
import { ACCEPT, CHALLENGE, PASS, RESIGN, tilesExchanged } from '../rules/parse-move.ts';
import { spellTiles } from '../view/descriptions.ts';
import type { BoardContext, Card } from './context.ts';
import type { WordsRequestDetail } from './events.ts';
import { refuse, showNotice } from './feedback.ts';

export function isMyTurn({ draft: { view }, source }: BoardContext): boolean {
  return view !== undefined && !view.over && view.seat === view.toPlay && !source.isSending;
}

export function canChallenge(context: BoardContext): boolean {
  return isMyTurn(context) && context.draft.view?.challengeable === true;
}

/** Whether the player can play, exchange or pass. After a play that went out, they can only answer it. */
export function canMoveOn(context: BoardContext): boolean {
  const { view } = context.draft;
  return view !== undefined && isMyTurn(context) && !awaitsAcceptance(view);
}

export function acceptPlay(context: BoardContext): void {
  if (canChallenge(context)) void context.source.playFromInput(ACCEPT);
}

/** Runs a command for the player, unless the page cancels it. */
export function requestCommand(
  { board }: BoardContext,
  command: WordsRequestDetail['command'],
  source: WordsRequestDetail['source'] = 'button',
): void {
  if (emit(board, 'words-request', { command, source }, { cancelable: true })) void board[command]();
}

/** Plays the tiles that are laid, or makes the exchange. A refusal leaves the tiles where they are. */
export function submit(context: BoardContext): void {
  if (isMyTurn(context) && !canMoveOn(context)) refuse(context, ['answerLastPlay']);
  else if (context.draft.exchanging) submitExchange(context);
  else submitPlay(context);
}

function submitPlay(context: BoardContext): void {
  const { play, fault } = context.draft.verdict ?? {};
  if (fault) refuse(context, fault);
  else if (play && isMyTurn(context)) void context.source.playFromInput(play.move);
  else if (play) refuse(context, ['faultTurn']);
  // The second tap of a double tap comes after the turn has passed, and is not a mistake.
  else if (isMyTurn(context)) refuse(context, ['faultEmpty']);
}

function submitExchange(context: BoardContext): void {
  const { draft, source } = context;
  const tiles = draft.raisedTiles.map(({ tile }) => tile);
  if (tiles.length === 0) refuse(context, ['chooseExchange']);
  else if (tiles.length > (draft.view?.inBag ?? 0)) refuse(context, ['faultBag', { count: tiles.length }]);
  else if (isMyTurn(context)) void source.playFromInput(`-${draft.set.format(tiles.join(''))}`);
  else refuse(context, ['faultTurn']);
}

export function startExchange(context: BoardContext): void {
  const { draft, say, announce } = context;
  if ((draft.view?.inBag ?? 0) < LEAST_TO_EXCHANGE) {
    refuse(context, ['faultBag', { count: LEAST_TO_EXCHANGE }]);
    return;
  }
  draft.startExchange();
  announce(say('chooseExchange'));
}

export function showHint(context: BoardContext, move: string): void {
  const { draft } = context;
  draft.showMove(move);
  if (move === PASS) showNotice(context, ['hintPass']);
  else if (move.startsWith(PASS)) {
    const labels = [...tilesExchanged(move, draft.set)].map((tile) => draft.set.labelOf(tile));
    showNotice(context, ['hintExchange', { tiles: labels.join(' ') }]);
  }
}

export function revealRack({ source, draft, say, announce }: BoardContext): void {
  source.revealRack?.();
  if (source.view) announce(say('saidRack', { tiles: spellTiles(say, draft.set, source.view.rack) }));
}

/** Asks first, unless the game is over or has no moves. */
export function startNewGame(context: BoardContext): void {
  const { view } = context.draft;
  if (view?.over || view?.turn === 0) requestCommand(context, 'restart');
  else openCard(context, 'restart');
}

export function openCard(context: BoardContext, card: Card): void {
  context.card = card;
  context.board.requestUpdate();
}

export function closeCard(context: BoardContext): void {
  context.card = undefined;
  context.board.requestUpdate();
}

/** Closes the card that is showing, as its Cancel button does. */
export function dismissCard(context: BoardContext): void {
  if (context.draft.unnamedBlank) context.draft.cancelBlank();
  else closeCard(context);
}

/** Lets Back close a card instead of leaving the page. An embedded board has no router, and only `CloseWatcher`. */
export function closeCardsOnBack(context: BoardContext): void {
  const { board, draft } = context;
  let watching: AbortController | undefined;

  function stopWatching(): void {
    watching?.abort();
    watching = undefined;
  }

  function close(): void {
    stopWatching();
    dismissCard(context);
  }

  function update(): void {
    if (!board.isConnected || !(context.card || draft.unnamedBlank)) {
      stopWatching();
    } else if (!watching) {
      watching = new AbortController();
      const { signal } = watching;
      board.dispatchEvent(new PanelOpenedEvent(close, signal));
      if (globalThis.CloseWatcher) new CloseWatcher({ signal }).addEventListener('close', close);
    }
  }
  board.addController({ hostConnected: update, hostUpdated: update, hostDisconnected: update });
}

/** Answers yes to the question that is open. */
export function confirmCard(context: BoardContext): void {
  const { source, card } = context;
  closeCard(context);
  if (card === 'restart') requestCommand(context, 'restart');
  else if (card === 'pass' && isMyTurn(context)) void source.playFromInput(PASS);
  else if (card === 'challenge' && canChallenge(context)) void source.playFromInput(CHALLENGE);
  else if (card === 'resign' && source.canResign) void source.playFromInput(RESIGN);
}

export function setEndingHidden(context: BoardContext, isHidden: boolean): void {
  context.isEndingHidden = isHidden;
  context.board.requestUpdate();
}

/** Call when the position changes. A move closes only a card that it makes out of date, and any other change closes all. */
export function resetCards(context: BoardContext): void {
  const { card, source, isAfterMove } = context;
  const isOutOfDate =
    source.view?.over || card === 'pass' || card === 'challenge' || (card === 'resign' && !source.isRemote);
  if (!isAfterMove || isOutOfDate) context.card = undefined;
  context.isEndingHidden = false;
}
