import { dirname, resolve } from 'node:path';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { diskFileStore } from '../../../platform/files/disk-file-store';
import { counted, dealUpkeepRepository, findBusiness } from '../../catalogue';
import { exportedPictureName, isStoredPicture } from '../storing/exported-pictures';
import { storedStockRepository } from '../storing/stored-stock.repository';
import { type SheetTarget, writeSheet } from '../writing/write-sheet';
import { dealRow, EXPORT_COLUMNS, NUMBER_COLUMNS } from './deal-row';

export interface ExportOptions extends SheetTarget {
  business?: string;
}

const DEMO_LEFT_OUT = 'The demo is never exported, because an import would make it real stock.';

/** Ended and hidden deals are left out, because another database would put them on offer. */
export async function exportDeals(
  operator: CommandContext,
  { business, ...target }: ExportOptions,
) {
  const { terminal, signal } = operator;
  const { store } = await operator.services();
  const only = business === undefined ? undefined : await findBusiness(store, business);
  if (only?.isDemo) throw new OperatorError(DEMO_LEFT_OUT);

  const pictureKeys = new Set<string>();
  let dealCount = 0;
  async function* batches() {
    const filter = { businessId: only?.id, withDemo: false, withHidden: false };
    for await (const deals of dealUpkeepRepository(store).batches(filter)) {
      signal.throwIfAborted();
      const pictures = deals.flatMap(({ logo, images }) => [logo, ...images]);
      for (const key of pictures.filter(isStoredPicture)) pictureKeys.add(key);
      dealCount += deals.length;
      yield deals.map(dealRow);
    }
  }

  const sheet = { columns: EXPORT_COLUMNS, numberColumns: NUMBER_COLUMNS, batches: batches() };
  await writeSheet(operator, target, sheet);
  terminal.err(`Exported ${counted(dealCount, 'deal')}.\n`);
  if (pictureKeys.size) await copyPictures(operator, pictureKeys, target.file);
  if (!only && store.showDemo && (await storedStockRepository(store.db, false).hasDemo())) {
    terminal.err(`${DEMO_LEFT_OUT}\n`);
  }
}

async function copyPictures(
  operator: CommandContext,
  keys: Set<string>,
  sheetFile: string | undefined,
) {
  const { terminal, signal } = operator;
  if (sheetFile === undefined) {
    return terminal.err('To take the stored pictures to another database, export to a file.\n');
  }
  const { files } = await operator.services();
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
