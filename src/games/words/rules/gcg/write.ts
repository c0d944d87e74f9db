import { formatLayout, LAYOUTS } from '../layouts.ts';
import { PASS } from '../parse-move.ts';
import type { Turn } from '../state.ts';
import { linesOf } from '../text-lines.ts';
import { hasPoints } from './entry.ts';
import { LAYOUT_PRAGMA, POSITION_PRAGMA, RACK_PRAGMA, RESIGNED, type Sheet } from './sheet.ts';

/** Whatever it holds, a name stays on its own line. */
function onOneLine(text: string): string {
  return linesOf(text)
    .map((line) => line.text)
    .join(' ');
}

function uniqueNicks(nicks: readonly string[]): string[] {
  const taken: string[] = [];
  for (const [seat, given] of nicks.entries()) {
    let nick = given;
    while (taken.includes(nick)) nick += seat + 1;
    taken.push(nick);
  }
  return taken;
}

/** A later line that could be taken for a turn or a pragma begins a note of its own, which reads back the same. */
function noteLines(note = ''): string[] {
  return linesOf(note).map(({ text }, index) =>
    index === 0 || /^[#>]/.test(text) || hasPoints(text) ? `#note ${text}` : text,
  );
}

function turnLine({ type, rack, move, score, total }: Turn, nick: string): string {
  // Other programs know these lines by their minus, even when they cost nothing.
  const isLoss =
    score < 0 || (score === 0 && (type === 'withdrawn' || (type === 'leftovers' && rack !== '')));
  const points = `${isLoss ? '-' : '+'}${Math.abs(score)} ${total}`;
  return `>${nick}: ${rack} ${type === 'resign' ? `${PASS} ${points} ${RESIGNED}` : `${move} ${points}`}`;
}

export function writeSheet(sheet: Sheet): string {
  const { names, headers, layout, rackSize, opening, turns, lastRacks } = sheet;
  const nicks = uniqueNicks(sheet.nicks);
  const isSettled = turns.some(({ type }) => type === 'leftovers');
  const needsRackSize =
    rackSize !== 7 || turns.some(({ rack, tiles }) => Math.max(rack.length, tiles.length) > 7);
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${nicks[seat]} ${onOneLine(name)}`),
    headers,
    layout !== LAYOUTS.tournament && `#${LAYOUT_PRAGMA} ${formatLayout(layout)}`,
    needsRackSize && `#${RACK_PRAGMA} ${rackSize}`,
    opening && `#${POSITION_PRAGMA} ${opening}`,
    ...turns.flatMap((turn) => [turnLine(turn, nicks[turn.seat] ?? ''), ...noteLines(turn.note)]),
    ...lastRacks.map((rack, seat) => !isSettled && rack && `#rack${seat + 1} ${rack}`),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
