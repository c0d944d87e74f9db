// A row is the text of its columns.

export const HEADINGS = ['Measure', 'Ours', 'Peer', 'Ratio', 'Target', '', 'Against'];
const WIDTHS = [-44, 14, 14, 8, 9, -7, 0];

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

export const inUnits =
  (unit, digits = 0) =>
  (number) =>
    `${number.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })} ${unit}`.trim();

/** Targets: our figure's limit, as a share of the peer's or as it stands. */
export const shareOfPeer = (share) => ({ text: `≤ ${share.toFixed(2)}×`, limit: (peer) => share * peer });
export const atMost = (limit, text = `≤ ${limit}`) => ({ text, limit: () => limit });
export const atLeast = (least, text) => ({ text, least });

export function compare(name, { ours, peer, against = '', format, target }) {
  if (!Number.isFinite(ours)) throw new Error(`${name} was not measured.`);
  const ratio = peer ? `${(ours / peer).toFixed(ours < 10 * peer ? 2 : 0)}×` : '';
  const isMet = () => (target.limit ? ours <= target.limit(peer) : ours >= target.least);
  const verdict = target ? [target.text, isMet() ? 'met' : 'MISSED'] : ['', ''];
  return [name, format(ours), peer === undefined ? '' : format(peer), ratio, ...verdict, against];
}

export function printRow(row) {
  const pad = (text, width) => (width < 0 ? text.padEnd(-width) : text.padStart(width));
  const cells = row.map((text, column) => pad(text, WIDTHS[column]));
  console.log(cells.join('  ').trimEnd());
}
