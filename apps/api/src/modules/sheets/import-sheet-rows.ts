import { setImmediate } from 'node:timers/promises';
import type { Store } from '../../platform/database/store';
import type { Services } from '../../platform/services';
import { outsidePicturesRepository } from '../catalogue';
import { type ImportReport, noCounts } from './import-report';
import { rowNotes, type RowNotes } from './row-notes';
import type { SourceRow } from './source-row';
import { inImportTurn } from './storing/import-turn';
import { BATCH_SIZE } from './storing/in-batches';
import { type PublishOptions, publishStock } from './storing/publish-stock';
import { type ResolvePicture, resolvePictures } from './storing/resolve-pictures';
import { stageStock } from './storing/stage-stock';
import { stagingRepository } from './storing/staging.repository';
import { storedStockRepository } from './storing/stored-stock.repository';
import type { RowRecord } from './understanding/records';
import { understandRow } from './understanding/understand-row';

type Rows = Iterable<SourceRow> | AsyncIterable<SourceRow>;

export interface ImportOptions extends PublishOptions {
  /** With any rejected row, nothing goes in and every count is 0. */
  strict?: boolean;
  /** Reports what would happen, and stores nothing. */
  dryRun?: boolean;
  /** Also ends those deals of the rows' businesses that the rows leave out. */
  sync?: boolean;
  /** Lets the rows undo what a business or the operator changed since the last import. */
  overwrite?: boolean;
  /** Without it, only https addresses are taken. */
  resolvePicture?: ResolvePicture;
  /** Hears each good row as it was understood. */
  onRecord?(record: RowRecord): void;
  /** Runs once it is certain that the rows will be published. */
  beforePublishing?(): Promise<void>;
}

/** Understands the rows, stages them, and publishes them together. */
export function importSheetRows(
  services: Pick<Services, 'settings' | 'store'>,
  rows: Rows,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return inImportTurn(services, options.signal, async (db) => {
    const staging = stagingRepository(db);
    await staging.create();
    const store = { ...services.store, db };
    return runImport(store, rows, services.settings.regions, options).finally(staging.drop);
  });
}

async function runImport(store: Store, rows: Rows, regions: string[], options: ImportOptions) {
  const notes = rowNotes();
  const staged = await stageStock(store, goodRecords(rows, regions, notes, options), options, {
    accept: (record) => options.onRecord?.(record),
    reject: ({ row, business, deal }, reason) =>
      notes.reject({ row, reason }, business.name, deal?.headline, deal?.ref ?? ''),
    warn: notes.warn,
  });
  const { rejected, warnings } = notes.inRowOrder();
  if (options.strict && rejected.length) {
    return { businesses: noCounts(), deals: noCounts(), rejected, warnings };
  }

  const idsToEnd = options.sync ? await stagingRepository(store.db).findLeftOut(notes.named) : [];
  const isBesideDemo = !options.isDemo && (await storedStockRepository(store.db, false).hasDemo());
  if (!options.dryRun) {
    await options.beforePublishing?.();
    await outsidePicturesRepository(store).retry(staged.failedPictures);
    await publishStock(store, staged, idsToEnd, options);
  }
  return {
    businesses: staged.businesses,
    deals: { ...staged.deals, ...(options.sync && { ended: idsToEnd.length }) },
    rejected,
    warnings,
    ...(isBesideDemo && { besideDemo: true as const }),
  };
}

async function* goodRecords(
  rows: Rows,
  regions: string[],
  notes: RowNotes,
  options: ImportOptions,
) {
  let count = 0;
  for await (const source of rows) {
    // Rejected rows never reach the database, so nothing else would let the server answer.
    if (++count % BATCH_SIZE === 0) await setImmediate();
    options.signal?.throwIfAborted();
    const { record, rejection, warnings } = understandRow(source, regions);
    const warn = (reason: string) => notes.warn({ row: source.row, reason });
    warnings.forEach(warn);
    if (rejection) {
      const { business, deal, ref } = ('cells' in source && source.cells) || {};
      notes.reject({ row: source.row, reason: rejection }, business, deal, ref);
    }
    if (!record) continue;
    await resolvePictures(record, options.resolvePicture, warn);
    yield record;
  }
}
