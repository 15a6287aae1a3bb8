import {
  applySheet,
  checkSheet,
  consoleLimits,
  discardSheet,
  getSheet,
  type InputOf,
  listSheets,
  type SheetChoices,
  type SheetLayout,
  type SheetReport,
  type UploadedSheet,
  uploadSheet,
} from '@synchronia/domain';
import { type Selectable, sql } from 'kysely';
import { type Actor, assertOperator } from '../../../platform/actor';
import { inTransaction, type Store, type Tables } from '../../../platform/database/store';
import { done, fileOf, type Route } from '../../../platform/doors';
import { conflict, invalid, notFound, OperatorError, wordsFor } from '../../../platform/errors';
import { wake } from '../../../platform/scheduler';
import type { Services } from '../../../platform/services';
import { checkChoices } from '../../sheets';
import { SHEETS_JOB } from './run-sheet-uploads';

// The file waits in the database, so that any server can check it, and no address serves it.

const PART_BYTES = 256 * 1024;
const LISTED = 10;
const DAY_MS = 86_400_000;
const SHOWN = [
  'id',
  'filename',
  'createdAt',
  'sync',
  'overwrite',
  'status',
  'progress',
  'failure',
] as const;

type Row = Pick<Selectable<Tables['sheetUploads']>, (typeof SHOWN)[number]> &
  Pick<UploadedSheet, 'status'>;

const toSheet = ({ language }: Actor, { id, createdAt, failure, ...row }: Row): UploadedSheet => ({
  _id: id,
  ...row,
  createdAt: createdAt.toISOString(),
  failure: row.status === 'failed' ? (failure ?? wordsFor(language).operator.sheetStopped) : null,
});

const sheetNotFound = () => notFound((say) => say.operator.sheetIsGone);

/** Not in one transaction, which would keep the embedded database from everyone else meanwhile. */
async function upload(
  store: Store,
  actor: Actor,
  file: Buffer,
  options: InputOf<typeof uploadSheet>['query'],
) {
  assertOperator(actor);
  if (!file.length) throw invalid('empty-file', (say) => say.operator.sheetIsEmpty);
  const { db, clock } = store;
  const sheet = await db
    .insertInto('sheetUploads')
    .values({ ...options, status: 'receiving', createdAt: clock() })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  for (let place = 0; place * PART_BYTES < file.length; place++) {
    // As text, because the embedded database's driver converts bytes one at a time.
    const part = file.toString('base64', place * PART_BYTES, (place + 1) * PART_BYTES);
    await db
      .insertInto('sheetUploadParts')
      .values({ uploadId: sheet.id, place, content: sql`decode(${part}, 'base64')` })
      .execute();
  }
  const status = 'checking' as const;
  await db.updateTable('sheetUploads').set({ status }).where('id', '=', sheet.id).execute();
  await wake(store, SHEETS_JOB);
  return { ...sheet, status };
}

const lockSheet = ({ db }: Store, id: string) =>
  db
    .selectFrom('sheetUploads')
    .select(['status', 'layout', 'choices'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();

function apply(outer: Store, actor: Actor, id: string) {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    const sheet = await lockSheet(store, id);
    if (!sheet) throw sheetNotFound();
    if (sheet.status === 'applying' || sheet.status === 'applied') return;
    if (sheet.status !== 'checked')
      throw conflict('not-checked', (say) => say.operator.sheetNotChecked);
    await store.db
      .updateTable('sheetUploads')
      .set({ status: 'applying', progress: 0 })
      .where('id', '=', id)
      .execute();
    await wake(store, SHEETS_JOB);
  });
}

function assertReadable(choices: SheetChoices) {
  try {
    checkChoices(choices);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    const cause = error.message.replace(/^--\w+: | Nothing was imported\.$/g, '');
    throw invalid('bad-choice', (say) => say.operator.badChoice(cause));
  }
}

function checkAgain(outer: Store, actor: Actor, id: string, given: SheetChoices) {
  assertOperator(actor);
  assertReadable(given);
  const choices = JSON.stringify(given);
  return inTransaction(outer, async (store) => {
    const sheet = await lockSheet(store, id);
    if (!sheet) throw sheetNotFound();
    if (sheet.status === 'checking' && sheet.choices === choices) return;
    if (!sheet.layout || (sheet.status !== 'checked' && sheet.status !== 'failed')) {
      throw conflict('not-open', (say) => say.operator.sheetNotOpen);
    }
    await store.db
      .updateTable('sheetUploads')
      .set({ status: 'checking', progress: 0, choices, report: null, failure: null })
      .where('id', '=', id)
      .execute();
    await wake(store, SHEETS_JOB);
  });
}

function discard(outer: Store, actor: Actor, id: string) {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    if ((await lockSheet(store, id))?.status === 'applying') {
      throw conflict('being-applied', (say) => say.operator.sheetBeingApplied);
    }
    await store.db.deleteFrom('sheetUploads').where('id', '=', id).execute();
  });
}

export function sheetUploadRoutes(route: Route, { store }: Services) {
  const sheets = store.db
    .selectFrom('sheetUploads')
    .select(SHOWN)
    .where('status', '<>', 'receiving')
    .$narrowType<Pick<UploadedSheet, 'status'>>();

  route(uploadSheet, async ({ actor, query, request }) => ({
    sheet: toSheet(actor, await upload(store, actor, fileOf(request), query)),
  }));

  route(listSheets, async ({ actor }) => {
    const rows = await sheets.orderBy('createdAt', 'desc').limit(LISTED).execute();
    return { sheets: rows.map((row) => toSheet(actor, row)) };
  });

  route(getSheet, async ({ actor, params }) => {
    const { report, layout, choices, ...row } = await sheets
      .select(['report', 'layout', 'choices'])
      .where('id', '=', params.id)
      .executeTakeFirstOrThrow(sheetNotFound);
    // While it is applied the caller polls, and has already seen the report of the check.
    const isShown = report && (row.status === 'checked' || row.status === 'applied');
    const isOpen = layout && (row.status === 'checked' || row.status === 'failed');
    return {
      sheet: toSheet(actor, row),
      layout: isOpen ? (JSON.parse(layout) as SheetLayout) : null,
      choices: choices ? (JSON.parse(choices) as SheetChoices) : { set: [], map: [] },
      report: isShown ? (JSON.parse(report) as SheetReport) : null,
    };
  });

  route(checkSheet, ({ actor, params, body }) =>
    checkAgain(store, actor, params.id, body).then(done),
  );
  route(applySheet, ({ actor, params }) => apply(store, actor, params.id).then(done));
  route(discardSheet, ({ actor, params }) => discard(store, actor, params.id).then(done));
}

export const removeOldSheets = ({ db, clock }: Store) =>
  db
    .deleteFrom('sheetUploads')
    .where('createdAt', '<', new Date(+clock() - consoleLimits.sheetKeptDays * DAY_MS))
    .where('status', '<>', 'applying')
    .execute();
