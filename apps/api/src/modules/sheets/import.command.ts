import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { nairobiDay } from '@synchronia/domain';
import type { Command } from 'commander';
import { OPERATOR } from '../../platform/actor';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import { isOutside } from '../../platform/files/picture-urls';
import { progressBar } from '../../platform/terminal/progress-bar';
import type { Terminal } from '../../platform/terminal/terminal';
import { type ImportReport, inBatches, type RowNote, type RowRecord } from '../catalogue';
import { choicesOfFlags } from './choices';
import { importFile } from './import-file';

type ImportFlags = Partial<
  Record<'dryRun' | 'strict' | 'sync' | 'overwrite' | 'json', boolean> &
    Record<'set' | 'map', string[]>
>;

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const IMPORT_HELP = `
The format is judged by content:

  CSV       UTF-8, Windows-1252, or UTF-16 or UTF-32 with a byte order mark,
            separated by , ; tab | or what a first line "sep=" names
  XLSX      the first visible sheet with the fullest header; a formula gives its
            saved value, and a cell merged downwards counts in each of its rows
  JSON      objects keyed by header, in a list (bare, or under a key such as
            "deals") or one to a line; nested keys are paths; or a list of lists
  Places    Overpass JSON, GeoJSON, or a JSON list with lat, lon or lng, and
            "tags" or "metadata". A way sits at its center, or at the mean of its
            points. The tag name is required. Also read are addr:city, addr:full,
            addr:housename, addr:housenumber, addr:street, opening_hours, and a
            mobile number in contact:whatsapp, mobile or phone. With --map, tags
            are headers like any others

--set also fills a column's empty cells, and stands in for an unknown category.
To replace a whole column, add --map HEADER=ignore. --map '#3=price' names a
column by its number. --sync keeps a deal that a bad row names.

--json prints {businesses, deals, rejected, warnings}. The first two count
distinct records as created, updated and unchanged, and the others list {row,
reason}. --sync adds deals.ended, --dry-run adds records, and demo rows in the
database add besideDemo.

Exit codes: 0 the file was read, 1 --strict met a bad row, 2 the file is unusable.`;

const BESIDE_DEMO =
  'This database also holds demo businesses and deals, which are kept apart from yours. Shoppers see both while DEMO is on: set DEMO=0 to hide the demo, or delete it for good with "synchronia demo remove".\n';

const COPYING =
  'The server copies https pictures in the background. "synchronia pictures" lists those that are waiting or have failed.\n';

const PUBLISHED =
  'The import is published. If this stops now, the server or the next command makes its remaining changes.\n';

export function addImportCommand(program: Command, context: CommandContext) {
  program
    .command('import')
    .description('add or update businesses and deals from a file')
    .argument('<file>', 'deals or places (CSV, TSV, XLSX, JSON, Overpass JSON, GeoJSON)')
    .option('--set <column=value>', 'fill a column that the file lacks; repeatable', collect)
    .option(
      '--map <header=column>',
      'read a header as a column, or as "ignore"; repeatable',
      collect,
    )
    .option('--dry-run', 'print the records as understood, and write nothing')
    .option('--strict', 'import nothing if any row is bad')
    .option('--sync', "also end those deals of the sheet's businesses that it leaves out")
    .option(
      '--overwrite',
      'also undo what a business or the operator changed since the last import',
    )
    .option('--json', 'print the report as JSON')
    .addHelpText('after', IMPORT_HELP)
    .action((file: string, flags: ImportFlags) => runImport(context, file, flags));
}

async function runImport(
  { terminal, services, signal }: CommandContext,
  file: string,
  { json, set, map, ...flags }: ImportFlags,
) {
  const bar = progressBar(terminal);
  const records: string[] = [];
  let hasAddresses = false;
  let wasPublished = false;
  const report = await importFile(services, OPERATOR, resolve(terminal.cwd, file), {
    ...flags,
    choices: choicesOfFlags(set, map),
    signal,
    onReading: (share) => bar.show('Reading', share),
    onStoring(share, isPublished) {
      if (isPublished && !wasPublished) {
        bar.clear();
        terminal.err(PUBLISHED);
      }
      wasPublished = isPublished;
      bar.show(isPublished ? 'Applying' : 'Storing', share);
    },
    onRecord(record) {
      if (flags.dryRun) records.push(showRecord(record));
      hasAddresses ||= [record.business.logo ?? '', ...(record.deal?.images ?? [])].some(isOutside);
    },
  }).finally(bar.clear);

  await (json ? printJsonReport : printReport)(
    terminal,
    report,
    flags.dryRun ? records : undefined,
  );
  if (hasAddresses && !flags.dryRun) terminal.err(COPYING);
  if (report.besideDemo) terminal.err(BESIDE_DEMO);
  if (flags.strict && report.rejected.length) {
    throw new OperatorError('Nothing was imported, because --strict met a bad row.');
  }
}

const count = (value: number) => value.toLocaleString('en');

/** One line of JSON, with days as the sheet gave them. */
function showRecord({ row, business, deal }: RowRecord): string {
  if (!deal) return JSON.stringify({ row, business });
  const { startsAt, endsAt, ...rest } = deal;
  const days = { starts: startsAt && nairobiDay(startsAt), ends: endsAt && nairobiDay(endsAt) };
  return JSON.stringify({ row, business, deal: { ...rest, ...days } });
}

/** `records` is given by a dry run. */
async function printReport(terminal: Terminal, report: ImportReport, records?: string[]) {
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

async function printJsonReport(terminal: Terminal, report: ImportReport, records?: string[]) {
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
