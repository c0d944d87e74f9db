// A recording's moves, in a column for each player as on a paper score sheet.
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber, signed } from '../../../../app/kit/format.ts';
import { explain, msg, str } from '../../../../app/text.ts';
import type { Row } from '../../rules/recorder/score-sheet.ts';
import { renderVerbatim } from '../summary.ts';

/** Such as `8H QU(O)TA` or `Exchanged 4`. */
export function renderMove({ typed, entry, turns }: Row): unknown {
  const tiles = renderVerbatim(entry.move.slice(1));
  const left = renderVerbatim([...new Set(turns.map(({ move }) => move))].join(' '));
  const names: Partial<Record<typeof typed.kind, unknown>> = {
    pass: msg('Passed'),
    exchange: msg(html`Exchanged ${tiles}`),
    withdrawn: msg('Challenged off'),
    bonus: msg('Challenge bonus'),
    lost: msg('Lost turn'),
    time: msg('Time penalty'),
    end: html`${msg('Leftovers')} ${left}`,
  };
  return names[typed.kind] ?? renderVerbatim(entry.move);
}

/** For a score that was written down wrongly. */
export function describeMiscount({ typed, worth, turns: [turn] }: Row): string {
  if (typed.kind === 'time' || worth === undefined || worth === turn?.score) return '';
  return msg(str`It works out as ${formatNumber(worth)}.`, {
    desc: 'A score that the players counted differently.',
  });
}

export function renderPoints({ turns }: Row): TemplateResult {
  return html`<bdi dir="ltr">${turns.map(({ score }) => signed(score)).join(' / ')}</bdi>`;
}

function renderRow(row: Row, number: number, name: string): TemplateResult {
  const { entry, fault, turns } = row;
  const remark = fault ? explain(fault) : describeMiscount(row);
  const totals = turns.map(({ total }) => formatNumber(total)).join(' / ');
  return html`<span class="played"><span class="visually-hidden">${msg(html`Move ${number}, ${renderVerbatim(name)}:`)}</span> ${renderMove(row)}</span>
    <b>${renderPoints(row)}</b>
    <small><span aria-hidden="true">${number}.</span> ${renderVerbatim(entry.rack)}</small>
    <small><bdi dir="ltr">${totals}</bdi></small>
    ${remark ? html`<small class="remark">${remark}</small>` : nothing}`;
}

/** `current` is the place of the one that is being corrected. */
export function renderMoveList(
  rows: readonly Row[],
  names: readonly string[],
  current: number | undefined,
  choose: (index: number) => unknown,
): TemplateResult {
  const items = rows.map(
    (row, index) => html`<li data-seat=${row.seat} class=${row.turns.length > 1 ? 'both' : ''}>
      <button class=${row.fault ? 'faulty' : ''} aria-current=${index === current} @click=${() => choose(index)}>
        ${renderRow(row, index + 1, names[row.seat] ?? '')}
      </button>
    </li>`,
  );
  return html`<ol class="recorded-moves" aria-label=${msg('Moves')}>${items}</ol>`;
}
