// The line between the board and the rack.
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
import { placedOf } from '../../view/hand.ts';
import type { Parts } from '../context.ts';
import { icon } from './icons.ts';

function renderWords(say: Say, play: Play, unlisted: readonly string[]): TemplateResult {
  // A long list is cut short, and must not lose the words that are wrong.
  const words = play.words.toSorted(
    (one, other) => Number(unlisted.includes(other.word)) - Number(unlisted.includes(one.word)),
  );
  const chips = words.map(({ word, score }) => {
    const standing = unlisted.includes(word) ? 'unlisted' : 'listed';
    return html`<span class="chip ${standing}">${icon(standing)}<b>${word}</b><span class="unseen">, ${say(standing)},</span> ${score}</span> `;
  });
  return html`${chips}${play.tiles.length >= BONUS_TILES ? html`<span class="chip"><b>${say('bonus')}</b> ${BONUS}</span>` : nothing}`;
}

function describeGame({ source, say }: Parts, view: View): string {
  const turns = recentTurns(view);
  const name = nameOf(say, view, view.toPlay);
  const isToLay = !source.isWatching && (!source.isRemote || view.seat === view.toPlay);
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
  else if (turns.length === 0 && isToLay && !/[a-z]/i.test(view.board)) lines.push(say('firstTurn'));
  return lines.join(' ');
}

/** Whose turn it is comes first, since the end of a long line is cut off. */
function renderRemoteGame(parts: Parts): unknown {
  const view = withOwnSeatAsYou(parts.say, parts.view);
  if (view.over) return describeGame(parts, view);
  return html`<b class=${view.seat === view.toPlay ? 'turn' : ''}>${describeWhoseTurn(parts.say, view)}</b> ${describeGame(parts, view)}`;
}

function renderLine(parts: Parts): unknown {
  const { source, view, say, desk, verdict } = parts;
  if (source.isSending && !view.over) return say('sendingMove');
  if (desk.remark) return say(...desk.remark.saying);
  if (desk.exchanging && !source.isWatching) return say('chooseExchange');
  if (verdict?.play) {
    const isWaiting = source.isRemote && view.seat !== view.toPlay;
    return [
      renderWords(say, verdict.play, verdict.unlisted),
      isWaiting ? describeWhoseTurn(say, withOwnSeatAsYou(say, view)) : nothing,
    ];
  }
  if (verdict?.fault) return say(...verdict.fault);
  return source.isRemote ? renderRemoteGame(parts) : describeGame(parts, view);
}

export function renderStatus(parts: Parts): TemplateResult {
  const { view, say, desk, stage } = parts;
  const [focus] = [desk.cursor, ...placedOf(desk.hand), ...lastTiles(view)].flatMap((at) => at?.cell ?? []);
  return html`<p part="status" class=${desk.remark?.isRefusal ? 'refusal' : ''}>${renderLine(parts)}</p>
    <button
      type="button"
      class="control zoom"
      part="button zoom"
      aria-label=${say('zoom')}
      aria-pressed=${stage.isZoomed}
      @click=${() => stage.look(stage.isZoomed ? undefined : (focus ?? view.layout.indexOf(START)))}
    >${icon(stage.isZoomed ? 'zoomOut' : 'zoomIn')}</button>`;
}
