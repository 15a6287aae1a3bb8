import { setImmediate } from 'node:timers/promises';
import { type Actor, assertOperator } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { hasDemo } from '../businesses';
import { retryCopies } from '../pictures/outside-pictures';
import { type BusinessRecord, checkPosition, checkValues, type DealRecord } from '../rules';
import { inBatches } from '../stored-rows';
import { Fault } from '../values/typed-values';
import { inImportTurn } from './import-turn';
import { redirectMergedRows } from './merged-rows';
import { importPlan, noCounts } from './plan';
import { concludeImport, publishImport } from './publish';
import type { ImportEntry, ImportOptions, ImportReport, RowRecord } from './records';
import { rowNotes, type RowNotes } from './row-notes';
import { beginImport } from './staged-changes';

/** How long reading may keep this thread from a server that shares it. */
const TURN_MS = 10;

/** Adds and updates businesses and deals in bulk: all of the good rows go in, or none. */
export function importStock(
  services: Pick<Services, 'settings' | 'store'>,
  actor: Actor,
  entries: Iterable<ImportEntry> | AsyncIterable<ImportEntry>,
  options: ImportOptions = {},
): Promise<ImportReport> {
  assertOperator(actor);
  const { signal, isDemo = false } = options;
  const { settings } = services;

  async function run(store: Store) {
    const running = await beginImport(store, isDemo);
    const notes = rowNotes();
    const plan = importPlan(store, running, notes, options);
    for await (const records of inBatches(goodRecords(entries, settings.regions, notes, signal))) {
      await plan.add(await redirectMergedRows(store, records, notes.warn, options));
    }
    const { failedPictures, ...counts } = await plan.complete();
    const report = { ...counts, ...notes.inRowOrder() };
    if (options.strict && report.rejected.length) {
      return { ...report, businesses: noCounts(), deals: noCounts() };
    }
    await options.onPlanned?.(store);
    const isBesideDemo = !isDemo && (await hasDemo(store));
    if (!options.dryRun) {
      await options.beforeStoring?.();
      await publishImport({ settings, store }, running, options);
      await retryCopies(store, failedPictures);
    }
    return { ...report, ...(isBesideDemo && { besideDemo: true as const }) };
  }

  return inImportTurn(services, signal, (store) =>
    // What is left when this fails too is cleared by a job, or by whoever next takes the turn.
    run(store).finally(() => concludeImport(store, signal).catch(() => undefined)),
  );
}

/** A row that only names its business comes last, because any later row may say where that is. */
async function* goodRecords(
  entries: Iterable<ImportEntry> | AsyncIterable<ImportEntry>,
  regions: string[],
  notes: RowNotes,
  signal: AbortSignal | undefined,
) {
  const unplaced: RowRecord[] = [];
  let turnEndsAt = 0;
  for await (const entry of entries) {
    if (performance.now() > turnEndsAt) {
      await setImmediate();
      turnEndsAt = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
    const { row } = entry;
    if ('warning' in entry) notes.warn({ row, reason: entry.warning });
    else if ('rejection' in entry) notes.reject({ row, reason: entry.rejection }, entry.names);
    else {
      const record = checkRecord(entry, regions);
      if (record instanceof Fault) notes.rejectRecord(entry, record);
      else if (record.business.position) yield record;
      else unplaced.push(record);
    }
  }
  yield* unplaced;
}

function checkRecord({ row, ...record }: RowRecord, regions: string[]): RowRecord | Fault {
  const given = record.business.position;
  const position = given && checkPosition(given, regions);
  const business = checkValues<BusinessRecord>({ ...record.business, position });
  const deal = record.deal && checkValues<DealRecord>(record.deal);
  const faults = [...business.faults, ...(deal?.faults ?? [])];
  if (faults.length) return new Fault(faults.map(({ reason }) => reason).join('; '));
  return { row, business: business.values, deal: deal?.values };
}
