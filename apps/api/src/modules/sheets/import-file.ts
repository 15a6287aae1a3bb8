import { dirname } from 'node:path';
import type { Services } from '../../platform/services';
import { type ImportOptions, importSheetRows } from './import-sheet-rows';
import { dayOrders } from './reading/day-orders';
import { garbledTexts } from './reading/garbled-texts';
import { openSource } from './reading/open-source';
import { folderPictures } from './storing/folder-pictures';

/** A short file that is unusable gets its one line, with no progress bar above it. */
const QUIET_ROWS = 10_000;

export interface FileImportOptions extends Pick<
  ImportOptions,
  'strict' | 'dryRun' | 'sync' | 'overwrite' | 'signal' | 'onRecord'
> {
  /** `share` runs from 0 to 1 in each step. */
  onProgress?(step: 'Reading' | 'Storing', share: number): void;
}

/** Imports a deal sheet or a file of places, with the pictures that lie beside it. */
export async function importFile(
  openServices: () => Promise<Services>,
  path: string,
  { onProgress, ...options }: FileImportOptions = {},
) {
  const readRows = await openSource(path);
  // A first pass refuses a broken or overlong file before the slow work starts.
  const orders = dayOrders();
  let lastRow = 0;
  for await (const source of readRows()) {
    options.signal?.throwIfAborted();
    if (source.row > QUIET_ROWS) onProgress?.('Reading', 0);
    orders.survey(source);
    lastRow = source.row;
  }

  async function* watchedRows() {
    for await (const source of readRows()) {
      onProgress?.('Reading', source.row / lastRow);
      yield* garbledTexts(source);
      yield* orders.settle(source);
    }
  }

  const services = await openServices();
  const pictures = folderPictures(services, dirname(path));
  return importSheetRows(services, watchedRows(), {
    ...options,
    resolvePicture: pictures.resolve,
    beforePublishing: pictures.publish,
    onPublishing: (share) => onProgress?.('Storing', share),
  }).finally(pictures.discard);
}
