// The status line between the board and the rack, and the zoom button beside it.
import { html, nothing, type TemplateResult } from 'lit';
import { SCORELESS_ROUNDS, seatsInPlay } from '../../rules/ending.ts';
import { START } from '../../rules/layouts.ts';
import { BONUS, BONUS_TILES, type Play } from '../../rules/play.ts';
import type { View } from '../../rules/state.ts';
import {
  describeResult,
  describeTurn,
  describeWhoseTurn,
  lastTiles,
  nameOf,
  recentTurns,
  withOwnSeatAsYou,
} from '../../view/descriptions.ts';
import type { Say } from '../../view/english.ts';
import { laidTiles } from '../../view/hand.ts';
import type { BoardContext } from '../context.ts';
import { icon } from './icons.ts';

function renderWords(say: Say, play: Play, unlisted: readonly string[]): TemplateResult {
  // A long list is cut short, so the words that are not in the list come first.
  const words = play.words.toSorted(
    (one, other) => Number(unlisted.includes(other.word)) - Number(unlisted.includes(one.word)),
  );
  const chips = words.map(({ word, score }) => {
    const kind = unlisted.includes(word) ? 'unlisted' : 'listed';
    return html`<span class="chip ${kind}">${icon(kind === 'listed' ? 'tick' : 'cross')}<b>${word}</b><span class="visually-hidden">, ${say(kind)},</span> ${score}</span> `;
  });
  return html`${chips}${play.tiles.length >= BONUS_TILES ? html`<span class="chip"><b>${say('bonus')}</b> ${BONUS}</span>` : nothing}`;
}

function describeGame({ source, say }: BoardContext, view: View): string {
  const turns = recentTurns(view);
  const name = nameOf(say, view, view.toPlay);
  const canLay = !source.isWatching && (!source.isRemote || view.seat === view.toPlay);
  if (view.over) return describeResult(say, view).join('. ');
  // Two lines have no room for several whole sentences.
  const lines = turns.map((turn) =>
    turns.length > 1 && turn.type === 'play'
      ? say('didPlayInBrief', {
          name: nameOf(say, view, turn.seat),
          word: turn.words[0] ?? '',
          score: turn.score,
        })
      : describeTurn(say, view, turn),
  );
  if (source.isThinking) lines.push(say('thinking', { name }));
  else if (source.awaitsHandOver && turns.length < 2) lines.push(say('handOver', { name }));
  else if (view.scoreless === SCORELESS_ROUNDS * seatsInPlay(view).length - 1) lines.push(say('lastRound'));
  else if (turns.length === 0 && canLay && !/[a-z]/i.test(view.board)) lines.push(say('firstTurn'));
  return lines.join(' ');
}

/** Whose turn it is comes first, since the end of a long line is cut off. */
function renderRemoteGame(context: BoardContext, shown: View): unknown {
  const view = withOwnSeatAsYou(context.say, shown);
  if (view.over) return describeGame(context, view);
  return html`<b class=${view.seat === view.toPlay ? 'your-turn' : ''}>${describeWhoseTurn(context.say, view)}</b> ${describeGame(context, view)}`;
}

function renderLine(context: BoardContext, view: View): unknown {
  const { source, draft, say } = context;
  const { verdict } = draft;
  if (source.isSending && !view.over) return say('sendingMove');
  if (draft.notice) return say(...draft.notice.message);
  if (draft.exchanging && !source.isWatching) return say('chooseExchange');
  if (verdict?.play) {
    const isWaiting = source.isRemote && view.seat !== view.toPlay;
    return [
      renderWords(say, verdict.play, verdict.unlisted),
      isWaiting ? describeWhoseTurn(say, withOwnSeatAsYou(say, view)) : nothing,
    ];
  }
  if (verdict?.fault) return say(...verdict.fault);
  return source.isRemote ? renderRemoteGame(context, view) : describeGame(context, view);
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
