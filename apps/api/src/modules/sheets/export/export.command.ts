import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { OPERATOR } from '../../../platform/actor';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { diskFileStore } from '../../../platform/files/disk-file-store';
import { counted } from '../../../platform/terminal/print-list';
import { findBusiness, hasDemo, isStoredPicture } from '../../catalogue';
import { exportedPictureName } from '../folder-pictures';
import { addImportCommand } from '../import.command';
import { dealRow, EXPORT_COLUMNS, exportedDeals, NUMBER_COLUMNS, templateSheet } from './deal-rows';
import { type SheetTarget, writeSheet } from './write-sheet';

const FILE_HELP = 'a name that ends in .csv or .xlsx; without one, CSV is printed';
const FORCE_HELP = 'replace the file if it exists';

const EXPORT_HELP = `
It is no backup: ended and hidden deals, businesses with no other deal, reviews
and the demo are left out. The columns views, likes, claimed and redeemed are
only for reading. A deal with no ref has its id there, so that its headline can
be edited too. Stored pictures are copied into "pictures" beside the file, which
only another database needs.

Prefer XLSX for a sheet that will be edited: a spreadsheet that opens CSV turns
a ref such as 007 into 7. In CSV, text that starts with = + - or @ gets an
apostrophe in front, which an import takes off.`;

export function addSheetsCommands(program: Command, context: CommandContext) {
  addImportCommand(program, context);

  program
    .command('template')
    .description('write a deal sheet to start from')
    .argument('[file]', FILE_HELP)
    .option('--force', FORCE_HELP)
    .action(async (file: string | undefined, { force }: { force?: boolean }) => {
      await writeSheet(context, { file, force }, templateSheet(new Date()));
      if (file) context.terminal.err(`Wrote ${file}. Type over its two example rows.\n`);
    });

  program
    .command('export')
    .description('write the unended deals, with views and likes, as a sheet that imports again')
    .argument('[file]', FILE_HELP)
    .option('--business <id or name>', "only this business's deals")
    .option('--force', FORCE_HELP)
    .addHelpText('after', EXPORT_HELP)
    .action((file: string | undefined, options: ExportOptions) =>
      exportDeals(context, { ...options, file }),
    );
}

interface ExportOptions extends SheetTarget {
  business?: string;
}

const DEMO_LEFT_OUT = 'The demo is never exported, because an import would make it real stock.';

async function exportDeals(context: CommandContext, { business, ...target }: ExportOptions) {
  const { terminal, signal } = context;
  const { store } = await context.services();
  const only = business === undefined ? undefined : await findBusiness(store, OPERATOR, business);
  if (only?.isDemo) throw new OperatorError(DEMO_LEFT_OUT);

  const pictureKeys = new Set<string>();
  let dealCount = 0;
  async function* batches() {
    for await (const deals of exportedDeals(store, OPERATOR, only?.id)) {
      signal.throwIfAborted();
      const pictures = deals.flatMap(({ logo, images }) => [logo, ...images]);
      for (const key of pictures.filter(isStoredPicture)) pictureKeys.add(key);
      dealCount += deals.length;
      yield deals.map(dealRow);
    }
  }

  const sheet = { columns: EXPORT_COLUMNS, numberColumns: NUMBER_COLUMNS, batches: batches() };
  await writeSheet(context, target, sheet);
  terminal.err(`Exported ${counted(dealCount, 'deal')}.\n`);
  if (pictureKeys.size) await copyPictures(context, pictureKeys, target.file);
  if (!only && store.showDemo && (await hasDemo(store))) {
    terminal.err(`${DEMO_LEFT_OUT}\n`);
  }
}

async function copyPictures(
  context: CommandContext,
  keys: Set<string>,
  sheetFile: string | undefined,
) {
  const { terminal, signal } = context;
  if (sheetFile === undefined) {
    return terminal.err('To take the stored pictures to another database, export to a file.\n');
  }
  const { files } = await context.services();
  const beside = diskFileStore(dirname(resolve(terminal.cwd, sheetFile)));
  let copiedCount = 0;
  for (const key of keys) {
    signal.throwIfAborted();
    const [name, content] = [exportedPictureName(key), await files.get(key)];
    if (!content) {
      terminal.err(`The picture ${key} is missing from the file store.\n`);
      continue;
    }
    await beside.put(name, content).catch(({ code }: NodeJS.ErrnoException) => {
      throw new OperatorError(`${name} cannot be written beside the sheet (${code}).`);
    });
    copiedCount++;
  }
  terminal.err(`Copied ${counted(copiedCount, 'picture')} into "pictures", beside the sheet.\n`);
}
