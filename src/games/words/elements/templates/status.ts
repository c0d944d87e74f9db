// The status line between the board and the rack, and the zoom button beside it.

import { html, nothing, type TemplateResult } from 'lit';
import { languageOf } from '../../../../ui/page-wording.ts';
import { awaitsAcceptance, isRuling } from '../../rules/challenge.ts';
import { SCORELESS_ROUNDS, seatsInPlay } from '../../rules/ending.ts';
import { EMPTY_BOARD } from '../../rules/grid.ts';
import { START } from '../../rules/layouts.ts';
import { RESIGN } from '../../rules/parse-move.ts';
import { BONUS, BONUS_TILES, type Play } from '../../rules/play.ts';
import { NO_LEXICON, type Turn, type View } from '../../rules/state.ts';
import { type TileSet, tileSetOf } from '../../rules/tile-sets/index.ts';
import { judgeWords, type Verdict } from '../../view/check-move.ts';
import {
  describeResult,
  describeRuling,
  describeTurn,
  describeWhoseTurn,
  lastTiles,
  nameOf,
  recentTurns,
  withOwnSeatAsYou,
} from '../../view/descriptions.ts';
import type { Say } from '../../view/english.ts';
import { laidTiles } from '../../view/hand.ts';
import { isMyTurn } from '../actions.ts';
import type { BoardContext } from '../context.ts';
import { icon } from './icons.ts';
import { marking, renderMarked } from './untranslated.ts';

const VERDICT_ICONS = { listed: icon('tick'), unlisted: icon('cross'), unchecked: nothing };

function renderWords(say: Say, set: TileSet, play: Play, verdict: Verdict): TemplateResult {
  const { unlisted } = verdict;
  // A long list is cut short, so the words that are not in the list come first.
  const words = play.words.toSorted(
    (one, other) => Number(unlisted.includes(other.word)) - Number(unlisted.includes(one.word)),
  );
  const chips = words.map(({ word, score }) => {
    const kind = judgeWords(verdict, word);
    return html`<span class="chip ${kind}">${VERDICT_ICONS[kind]}<b translate="no" lang=${set.language?.tag ?? nothing}>${word}</b><span class="visually-hidden">, ${say(kind)},</span> ${score}</span> `;
  });
  return html`${chips}${play.tiles.length >= BONUS_TILES ? html`<span class="chip"><b>${say('bonus')}</b> ${BONUS}</span>` : nothing}`;
}

/** A player expects a game in the language of its buttons, so any other is named. */
function describeFirstTurn(say: Say, locale: string, view: View): string {
  const tag = tileSetOf(view).language?.tag;
  if (!tag || tag === languageOf(locale)) return say('firstTurn');
  return say('firstTurnIn', { language: new Intl.DisplayNames(locale, { type: 'language' }).of(tag) ?? tag });
}

/** The latest challenge's outcome, if it is among the turns that the line tells. */
function recentRuling(view: View): Turn | undefined {
  return view.challenge ? recentTurns(view).findLast(isRuling) : undefined;
}

function describeInBrief(say: Say, view: View, turn: Turn): string {
  const { type, seat, words, score } = turn;
  if (type !== 'play') return describeTurn(say, view, turn);
  return say('didPlayInBrief', { name: nameOf(say, view, seat), word: words[0] ?? '', score });
}

/** Whom a game on this device is waiting for, if not the player. */
function describeWait({ source }: BoardContext, say: Say, view: View): string | undefined {
  const name = nameOf(say, view, view.toPlay);
  if (source.isThinking) return say('thinking', { name });
  return source.awaitsHandOver ? say('handOver', { name }) : undefined;
}

function warnOfEnd(say: Say, view: View): string | undefined {
  if (awaitsAcceptance(view) && view.seat === view.toPlay) return say('answerLastPlay');
  return view.scoreless === SCORELESS_ROUNDS * seatsInPlay(view).length - 1 ? say('lastRound') : undefined;
}

/** A challenge is told in order: its outcome, the latest turn since, and what happens next. */
function describeSinceRuling(context: BoardContext, say: Say, view: View, ruling: Turn): string {
  const latest = recentTurns(view).at(-1);
  const lines = [
    describeRuling(say, view, ruling, true),
    latest && latest !== ruling && describeInBrief(say, view, latest),
    describeWait(context, say, view) ?? warnOfEnd(say, view),
  ];
  return lines.filter(Boolean).join(' ');
}

/** The end of a long line is cut off, so what happens next comes first, and then the turns from the newest back. */
function describeGame(context: BoardContext, say: Say, view: View): string {
  const { source, board } = context;
  if (view.over) return describeResult(say, view).join('. ');
  const ruling = recentRuling(view);
  if (ruling) return describeSinceRuling(context, say, view, ruling);
  const turns = recentTurns(view).toReversed();
  // Two lines have no room for several whole sentences.
  const isCrowded =
    turns.length > 1 || awaitsAcceptance(view) || (source.awaitsHandOver && view.players.length > 2);
  const lines = turns.map((turn) => (isCrowded ? describeInBrief : describeTurn)(say, view, turn));
  const [wait, warning] = [describeWait(context, say, view), warnOfEnd(say, view)];
  const canLay = !source.isWatching && (!source.isRemote || view.seat === view.toPlay);
  if (wait) lines.unshift(wait);
  else if (warning) lines.splice(1, 0, warning);
  else if (turns.length === 0 && canLay && view.board === EMPTY_BOARD)
    lines.push(describeFirstTurn(say, board.wording.locale, view));
  return lines.join(' ');
}

/** Why words cannot be checked, if the player needs to know. A server checks them for a remote game that has no list. */
function renderMissingList({ source, lexicons, say }: BoardContext, view: View): TemplateResult | undefined {
  if (view.over || source.isWatching) return undefined;
  const notice = view.lexicon === NO_LEXICON && !source.isRemote ? 'listNeeded' : lexicons.noticeFor(view);
  return notice && html`<span class="list-notice">${say(notice)}</span>`;
}

function renderLine(context: BoardContext, shown: View): unknown {
  const { source, draft } = context;
  const { set } = draft;
  // Tiles that were laid while waiting must not hide the turn that has come.
  const hasNews = draft.isUntouched && isMyTurn(context) && (source.isRemote || context.isAfterMove);
  const verdict = hasNews ? undefined : draft.verdict;
  const say = marking(context.say);
  const view = source.isRemote ? withOwnSeatAsYou(say, shown) : shown;
  const isOwnTurn = view.seat === view.toPlay;
  const whoseTurn = source.isRemote && !view.over ? renderMarked(describeWhoseTurn(say, view)) : undefined;
  if (source.isSending && !view.over)
    return say(context.board.pending === RESIGN ? 'sending' : 'sendingMove');
  const listNotice = renderMissingList(context, view);
  if (source.isFindingHint) return say('findingHint');
  if (draft.notice) return renderMarked(say(...draft.notice.message), set);
  if (draft.exchanging && !source.isWatching) return say('chooseExchange');
  if (verdict?.play)
    return [renderWords(say, set, verdict.play, verdict), listNotice ?? (isOwnTurn ? nothing : whoseTurn)];
  if (verdict?.fault) return renderMarked(say(...verdict.fault), set);
  const game = listNotice ?? renderMarked(describeGame(context, say, view), set);
  const next = whoseTurn && html`<b class=${isOwnTurn ? 'your-turn' : ''}>${whoseTurn}</b>`;
  if (!listNotice && recentRuling(view)) return html`<span class="ruling">${game} ${next}</span>`;
  return next ? html`${next} ${game}` : game;
}

export function renderStatus(context: BoardContext, view: View): TemplateResult {
  const { draft, renderer, say } = context;
  const [zoomCell] = [draft.cursor, ...laidTiles(draft.hand), ...lastTiles(view)].flatMap(
    (at) => at?.cell ?? [],
  );
  return html`<p part="status" class=${draft.notice?.isRefusal ? 'refusal' : ''}>${renderLine(context, view)}</p>
    <button
      type="button"
      class="control zoom"
      part="button zoom"
      aria-label=${say('zoom')}
      aria-pressed=${renderer.isZoomed}
      @click=${() => renderer.toggleZoom(zoomCell ?? view.layout.indexOf(START))}
    >${icon(renderer.isZoomed ? 'zoomOut' : 'zoomIn')}</button>`;
}
