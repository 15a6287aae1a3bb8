import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  consoleLimits,
  type PlannedChange,
  type SheetChoices,
  type SheetLayout,
  type SheetReport,
} from '@synchronia/domain';
import { type Selectable, sql, type Updateable } from 'kysely';
import { SYSTEM } from '../../../platform/actor';
import type { Store, Tables } from '../../../platform/database/store';
import { OperatorError } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { printable } from '../../../platform/terminal/terminal';
import { readPlannedChanges } from '../../catalogue';
import { HeaderRefusal, importFile } from '../../sheets';

export const SHEETS_JOB = 'run-sheet-uploads';

const LEASE_MS = 60_000;
const BEAT_MS = 500;
/** A sheet that keeps killing its server is given up. */
const MAX_TRIES = 3;
/** How much of applying a sheet is reading it. */
const READING_SHARE = 0.4;

type Upload = Selectable<Tables['sheetUploads']>;

/** Checks and applies the uploaded sheets that wait, and those whose server died under them. */
export async function runSheetUploads(services: Services, signal: AbortSignal) {
  while (!signal.aborted) {
    const upload = await claim(services.store);
    if (!upload) return;
    await run(services, upload, signal);
  }
}

/** It waits for a locked row: a second tap on Apply holds one just as the first wakes this job. */
async function claim({ db, clock }: Store) {
  const { rows } = await sql<Upload>`
    update sheet_uploads set tries = tries + 1, leased_until = ${new Date(+clock() + LEASE_MS)}
    where id = (
      select id from sheet_uploads
      where status in ('checking', 'applying') and coalesce(leased_until <= ${clock()}, true)
      order by created_at limit 1 for update)
    returning *`.execute(db);
  return rows[0];
}

async function run(services: Services, upload: Upload, stopping: AbortSignal) {
  const { store, log } = services;
  const { db, clock } = store;
  const { id, status, tries } = upload;
  /** Changes nothing once the sheet is discarded, finished or taken over. */
  const change = (values: Updateable<Tables['sheetUploads']>) =>
    db
      .updateTable('sheetUploads')
      .set(values)
      .where((row) => row.and({ id, status, tries }))
      .returning('id')
      .executeTakeFirst();

  let lastLayout: SheetLayout | undefined;
  async function finish(outcome: Pick<Upload, 'status'> & Partial<Upload>) {
    // With a layout it can be checked again, with other choices, so its file stays.
    const layout = status === 'checking' && lastLayout ? JSON.stringify(lastLayout) : null;
    const isOurs = await change({ ...outcome, layout, progress: 1, tries: 0, leasedUntil: null });
    if (!isOurs || layout || outcome.status === 'checked') return;
    await db.deleteFrom('sheetUploadParts').where('uploadId', '=', id).execute();
  }
  if (tries > MAX_TRIES) return finish({ status: 'failed' });

  const lost = new AbortController();
  let progress = 0;
  const beat = () =>
    change({ progress, leasedUntil: new Date(+clock() + LEASE_MS) }).then(
      (isOurs) => isOurs || lost.abort(),
      (error: unknown) => log.warn({ err: error }, "A sheet's progress was not saved"),
    );
  const beats = setInterval(() => void beat(), BEAT_MS);
  try {
    const signal = AbortSignal.any([stopping, lost.signal]);
    const report = await importUpload(services, upload, signal, {
      onProgress: (share) => (progress = share),
      onLayout: (layout) => (lastLayout = layout),
    });
    await finish({
      status: status === 'checking' ? 'checked' : 'applied',
      report: JSON.stringify(report),
    });
  } catch (error) {
    if (lost.signal.aborted) return;
    if (stopping.aborted) await change({ tries: tries - 1, leasedUntil: null });
    else if (error instanceof OperatorError)
      await finish({
        status: 'failed',
        failure: printable(error instanceof HeaderRefusal ? error.reason : error.message),
      });
    else {
      log.error({ err: error }, 'An uploaded sheet failed');
      await finish({ status: 'failed' });
    }
  } finally {
    clearInterval(beats);
  }
}

async function importUpload(
  services: Services,
  { id, status, sync, overwrite, choices }: Upload,
  signal: AbortSignal,
  {
    onProgress,
    onLayout,
  }: { onProgress(share: number): void; onLayout(layout: SheetLayout): void },
): Promise<SheetReport> {
  const dryRun = status === 'checking';
  const shown = consoleLimits.sheetNotesShown;
  // A sheet's pictures are looked for in its folder, so it gets one that holds nothing else.
  const folder = await mkdtemp(join(tmpdir(), 'synchronia-upload-'));
  try {
    const path = join(folder, 'sheet');
    await writeOut(services.store, id, path);
    let changes: PlannedChange[] = [];
    const { businesses, deals, rejected, warnings } = await importFile(
      async () => services,
      SYSTEM,
      path,
      {
        ...{ dryRun, sync, overwrite, signal, onLayout },
        choices: choices ? (JSON.parse(choices) as SheetChoices) : undefined,
        onReading: (share) => onProgress(dryRun ? share : share * READING_SHARE),
        onPlanned: async (store) => void (changes = await readPlannedChanges(store, shown)),
        onStoring: (share) => onProgress(READING_SHARE + share * (1 - READING_SHARE)),
      },
    );
    return {
      ...{ businesses, deals, changes },
      ...{ rejected: rejected.slice(0, shown), rejectedCount: rejected.length },
      ...{ warnings: warnings.slice(0, shown), warningCount: warnings.length },
    };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function writeOut({ db }: Store, uploadId: string, path: string) {
  for (let place = 0; ; place++) {
    const part = await db
      .selectFrom('sheetUploadParts')
      .select(sql<string>`encode(content, 'base64')`.as('content'))
      .where((row) => row.and({ uploadId, place }))
      .executeTakeFirst();
    if (!part) return;
    await appendFile(path, part.content, 'base64');
  }
}
