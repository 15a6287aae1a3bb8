import { resolve } from 'node:path';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import { isOutside } from '../../platform/files/picture-urls';
import { progressBar } from '../../platform/terminal/progress-bar';
import { importFile } from './import-file';
import { printJsonReport, printReport, showRecord } from './print-report';

export type ImportFlags = Partial<
  Record<'dryRun' | 'strict' | 'sync' | 'overwrite' | 'json', boolean>
>;

const BESIDE_DEMO =
  'This database also holds demo businesses and deals, which are kept apart from yours. Shoppers see both while DEMO is on: set DEMO=0 to hide the demo, or delete it for good with "synchronia demo remove".\n';
const COPYING =
  'The server copies https pictures in the background. "synchronia pictures" lists those that are waiting or have failed.\n';

export async function runImportCommand(
  { terminal, services, signal }: CommandContext,
  file: string,
  { json, ...flags }: ImportFlags,
) {
  const bar = progressBar(terminal);
  const records: string[] = [];
  let hasAddresses = false;
  const report = await importFile(services, resolve(terminal.cwd, file), {
    ...flags,
    signal,
    onProgress: bar.show,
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
