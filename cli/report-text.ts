// The benchmark's tables as text for a terminal, and as Markdown.

import { figure, percent } from '../bench/figures.js';
import type { Change } from '../bench/suite/compare.js';
import type { ReportTable } from '../bench/suite/tables.js';
import { alignColumns, padCells } from './columns.js';

export function asText({ title, rows, alignment, notes }: ReportTable): string {
  return `${title}\n${[alignColumns(rows, alignment), ...notes].join('\n').replace(/^/gm, '  ')}`;
}

const escapeMarkdown = (text: string): string => text.replace(/[\\|*_`<[]/g, '\\$&');

export function asMarkdown({ title, rows, alignment, notes }: ReportTable): string {
  const [heading, ...body] = padCells(
    rows.map((row) => row.map(escapeMarkdown)),
    alignment,
  );
  const rule = heading.map((cell, column) => '-'.repeat(cell.length - 1) + (alignment[column] === 'r' ? ':' : '-'));
  const lines = [heading, rule, ...body].map((row) => `| ${row.join(' | ')} |`);
  const list = notes.map((note) => `- ${escapeMarkdown(note)}`);
  return [`### ${escapeMarkdown(title)}`, lines.join('\n'), list.join('\n')].filter(Boolean).join('\n\n');
}

export function changeTable(title: string, changes: Change[], notes: string[]): ReportTable {
  const rows = changes.map(({ name, before, now, noise, verdict }) => [
    name,
    before === null ? '' : figure(before),
    figure(now),
    before ? `${now >= before ? '+' : ''}${percent(now / before - 1)}` : '',
    noise === null ? '' : percent(noise),
    verdict === 'worse' ? 'WORSE' : verdict,
  ]);
  return {
    title,
    rows: [['Figure', 'Before', 'Now', 'Change', 'Noise', 'Verdict'], ...rows],
    alignment: 'lrrrrl',
    notes,
  };
}
