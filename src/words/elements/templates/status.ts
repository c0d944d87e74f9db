// The line between the board and the rack.
import { html, nothing, type TemplateResult } from 'lit';
import { SCORELESS_ROUNDS, seatsInPlay } from '../../rules/ending.ts';
import { START } from '../../rules/layouts.ts';
import { BONUS, BONUS_TILES, type Play } from '../../rules/play.ts';
import type { Say } from '../../view/english.ts';
import { placedOf } from '../../view/hand.ts';
import { describeResult, describeTurn, lastTiles, nameOf, recentTurns } from '../../view/speech.ts';
import type { Parts } from '../parts.ts';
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

function describeGame({ state, view, say, seating, isThinking }: Parts): string {
  const turns = recentTurns(view);
  const name = nameOf(say, view, view.toPlay);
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
  if (isThinking) lines.push(say('thinking', { name }));
  else if (seating.awaitsHandOver(state) && turns.length < 2) lines.push(say('handOver', { name }));
  else if (view.scoreless === SCORELESS_ROUNDS * seatsInPlay(view).length - 1) lines.push(say('lastRound'));
  else if (turns.length === 0 && !seating.isWatching(state) && !/[a-z]/i.test(view.board))
    lines.push(say('firstTurn'));
  return lines.join(' ');
}

function renderLine(parts: Parts): unknown {
  const { state, say, desk, verdict, seating } = parts;
  if (desk.remark) return say(...desk.remark.saying);
  if (desk.exchanging && !seating.isWatching(state)) return say('chooseExchange');
  if (verdict?.play) return renderWords(say, verdict.play, verdict.unlisted);
  return verdict?.fault ? say(...verdict.fault) : describeGame(parts);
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
