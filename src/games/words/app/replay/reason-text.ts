// The sentence that says why the best move is better.

import { html } from 'lit';
import { msg, plural } from '../../../../app/text.ts';
import type { LeaveGain, Reason } from '../../search/review-reason.ts';
import { renderVerbatim } from '../summary.ts';

export const formatPoints = (count: number): string =>
  plural(msg('{count} point | {count} points'), { count });

function describeGain(gain: LeaveGain): unknown {
  const tile = renderVerbatim('tile' in gain ? gain.tile : '');
  switch (gain.kind) {
    case 'blank':
      return msg('saves a blank', { desc: 'Ends a sentence such as "It scores 4 points more and …".' });
    case 'saves':
      return msg(html`saves the ${tile}`, {
        desc: 'Ends a sentence such as "It scores 4 points more and …".',
      });
    case 'sheds':
      return msg(html`gets rid of the ${tile}`, {
        desc: 'Ends a sentence such as "It scores 4 points more and …".',
      });
    case 'sheds-repeat':
      return msg(html`gets rid of a repeated ${tile}`, {
        desc: 'Ends a sentence such as "It scores 4 points more and …".',
      });
    case 'balance':
      return msg('balances vowels and consonants', {
        desc: 'Ends a sentence such as "It scores 4 points more and …".',
      });
    case 'fresh-rack':
      return msg('keeps none of a weak rack', {
        desc: 'Ends a sentence such as "It scores 4 points more and …".',
      });
    case 'better-tiles':
      return msg('keeps better tiles', { desc: 'Ends a sentence such as "It scores 4 points more and …".' });
  }
}

function describeLeave(lead: number, gain: unknown): unknown {
  const points = formatPoints(Math.abs(lead));
  if (lead > 0) return msg(html`It scores ${points} more and ${gain}.`);
  return lead < 0
    ? msg(html`It scores ${points} less, but ${gain}.`)
    : msg(html`It scores the same, but ${gain}.`);
}

/** It follows a sentence that names the best move. */
export function describeReason(reason: Reason): unknown {
  const points = 'points' in reason ? formatPoints(reason.points) : '';
  switch (reason.kind) {
    case 'bingo':
      return msg(html`It is a bingo, and scores ${points} more.`);
    case 'points':
      return msg(html`It scores ${points} more.`);
    case 'points-over-leave':
      return msg(html`It scores ${points} more, though it keeps worse tiles.`);
    case 'leave':
      return describeLeave(reason.points, describeGain(reason.gain));
    case 'exchange': {
      const gain = describeGain(reason.gain);
      return msg(html`It scores nothing, but ${gain}.`);
    }
    case 'out':
      return msg('It goes out, and so ends the game.');
    case 'out-in-two': {
      const [reply, finish] = [reason.reply, reason.finish].map((word) => renderVerbatim(word));
      return msg(html`After the reply ${reply}, ${finish} goes out.`);
    }
    case 'line': {
      const line = reason.moves.map(
        ({ word, score }, index) =>
          html`${index > 0 ? ', ' : ''}${word ? renderVerbatim(`${word} ${score}`) : msg('Pass')}`,
      );
      return msg(html`Best play from there, reply first: ${line}.`);
    }
    case 'possible-endings': {
      const tiles = renderVerbatim(reason.leave);
      return reason.leave
        ? msg(html`It keeps ${tiles}, and ends better on average over the possible draws.`)
        : msg('It ends better on average over the possible draws.');
    }
    case 'leftovers':
      return msg('It leaves fewer points on the rack.');
    case 'ending':
      return msg('It gains more once the game is played out.');
  }
}
