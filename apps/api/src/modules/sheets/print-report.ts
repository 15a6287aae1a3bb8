import { setImmediate } from 'node:timers/promises';
import { nairobiDay } from '@synchronia/domain';
import type { Terminal } from '../../platform/terminal/terminal';
import type { ImportReport, RowNote } from './import-report';
import { inBatches } from './storing/in-batches';
import type { RowRecord } from './understanding/records';

const count = (value: number) => value.toLocaleString('en');

/** One line of JSON, with days as the sheet gave them. */
export function showRecord({ row, business, deal }: RowRecord): string {
  if (!deal) return JSON.stringify({ row, business });
  const { startsAt, endsAt, ...rest } = deal;
  const days = { starts: startsAt && nairobiDay(startsAt), ends: endsAt && nairobiDay(endsAt) };
  return JSON.stringify({ row, business, deal: { ...rest, ...days } });
}

/** `records` is given by a dry run. */
export async function printReport(terminal: Terminal, report: ImportReport, records?: string[]) {
  const noted = (kind: string) => (note: RowNote) => `Row ${note.row} ${kind}: ${note.reason}\n`;
  const counted = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([outcome, value]) => `${count(value)} ${outcome}`)
      .join(', ');

  await printEach(terminal, records ?? [], (record) => `${record}\n`);
  await printEach(terminal, report.warnings, noted('warning'));
  await printEach(terminal, report.rejected, noted('rejected'));
  terminal.out(
    `Businesses: ${counted(report.businesses)}\nDeals: ${counted(report.deals)}\n` +
      `Rejected rows: ${count(report.rejected.length)}\nWarnings: ${count(report.warnings.length)}\n`,
  );
  if (records) terminal.out('This was a dry run, so nothing was written.\n');
}

export async function printJsonReport(
  terminal: Terminal,
  report: ImportReport,
  records?: string[],
) {
  const { rejected, warnings, ...counts } = report;
  terminal.out(JSON.stringify(counts).slice(0, -1));
  const lists: Record<string, (RowNote | string)[]> = {
    rejected,
    warnings,
    ...(records && { records }),
  };
  for (const [name, items] of Object.entries(lists)) {
    terminal.out(`,"${name}":[`);
    let printedCount = 0;
    await printEach(terminal, items, (item) => {
      return (printedCount++ ? ',' : '') + (typeof item === 'string' ? item : JSON.stringify(item));
    });
    terminal.out(']');
  }
  terminal.out('}\n');
}

/** In pieces, because a million lines can outgrow the longest string and would stall a server. */
async function printEach<Item>(terminal: Terminal, items: Item[], show: (item: Item) => string) {
  for await (const batch of inBatches(items)) {
    terminal.out(batch.map(show).join(''));
    await setImmediate();
  }
}
