import {
  limits,
  type ReportDetails,
  type ReportKind,
  type ReportTarget,
  sendReport,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator, type Shopper } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { done, type Route } from '../../platform/doors';
import { invalidInput, notFound } from '../../platform/errors';
import type { Services } from '../../platform/services';

const KEPT_MS = limits.reportKeptDays * 86_400_000;
const WORDINGS_KEPT = 10;

/** What can be reported, as it reads now. Each `target` is the row that a report points at. */
const TARGETS: Record<ReportKind, { column: string; now: string }> = {
  user: {
    column: 'target_user_id',
    now: `select target.id, target.id as writer_id, username, null::text as business,
        profession || E'\\n' || about as words
      from users target`,
  },
  review: {
    column: 'review_id',
    now: `select target.id, user_id as writer_id, username, name as business, text as words
      from reviews target
      join users on users.id = user_id join businesses on businesses.id = business_id`,
  },
  deal: {
    column: 'deal_id',
    now: `select target.id, null::text as writer_id, null::text as username, name as business,
        headline || E'\\n' || target.description as words
      from deals target join businesses on businesses.id = business_id`,
  },
};

const wordsNow = sql<string | null>`coalesce(${sql.join(
  Object.values(TARGETS).map(({ column, now }) =>
    sql.raw(`(select words from (${now}) as now where id = reports.${column})`),
  ),
)})`;

/**
 * What is reported need not be visible: nobody escapes a report by blocking its sender first. Its
 * words are copied, so nobody does by editing or deleting them.
 */
async function report(
  { db, clock }: Store,
  actor: Shopper,
  { kind, targetId, reason, details }: ReportTarget & ReportDetails,
) {
  if (targetId === actor.id) throw invalidInput({ targetId: (say) => say.notYourself });
  const { column, now } = TARGETS[kind];
  const { rows } = await sql`
        insert into reports (user_id, kind, target_id, ${sql.raw(column)}, reason, details,
          created_at, kept_writer_id, kept_username, kept_business, kept_words)
        select ${actor.id}, ${kind}, id, id, ${reason}, ${details},
          ${clock()}, writer_id, username, business, array[words]
        from (${sql.raw(now)} where target.id = ${targetId} for key share of target) as now
        on conflict (user_id, kind, target_id) where closed_at is null
        do update set
          reason = excluded.reason,
          details = coalesce(nullif(excluded.details, ''), reports.details),
          kept_words = case when reports.kept_words @> excluded.kept_words then reports.kept_words
            else reports.kept_words[:${sql.lit(WORDINGS_KEPT - 1)}] || excluded.kept_words end
        returning id`.execute(db);
  if (!rows.length) throw notFound((say) => say[`${kind}NotFound`]);
}

export function reportRoutes(route: Route, { store }: Services) {
  route(sendReport, ({ actor, body }) => report(store, actor, body).then(done));
}

/** `content` is what was reported, and `contentNow` is null once that is deleted. */
export async function findReports(
  { db }: Store,
  actor: Actor,
  { limit, withClosed }: { limit: number; withClosed: boolean },
) {
  assertOperator(actor);
  const rows = await db
    .selectFrom('reports')
    .innerJoin('users as reporter', 'reporter.id', 'reports.userId')
    .select([
      'reports.id',
      'reports.createdAt',
      'closedAt',
      'reason',
      'details',
      'reporter.id as reporterId',
      'reporter.email as reporterEmail',
      'kind',
      'targetId',
      'keptWriterId as userId',
      'keptUsername as username',
      'keptBusiness as business',
      'keptWords',
      'targetGoneAt',
      wordsNow.as('contentNow'),
    ])
    .$if(!withClosed, (query) => query.where('closedAt', 'is', null))
    .orderBy('reports.createdAt', 'desc')
    .orderBy('reports.id')
    .limit(limit)
    .execute();
  return rows.map(({ keptWords: [first, ...laterContent], targetGoneAt, ...report }) => ({
    ...report,
    content: first ?? report.contentNow ?? '',
    laterContent,
    keptUntil: targetGoneAt && new Date(+targetGoneAt + KEPT_MS),
  }));
}

const closing = ({ db, clock }: Store) =>
  db.updateTable('reports').set({ closedAt: sql`coalesce(closed_at, ${clock()})` });

export async function dismissReport(store: Store, actor: Actor, id: string) {
  assertOperator(actor);
  const { numUpdatedRows } = await closing(store).where('id', '=', id).executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw notFound(`No report has the id ${id}.`);
}

export const closeReportsAbout = (store: Store, { kind, targetId }: ReportTarget) =>
  closing(store).where('kind', '=', kind).where('targetId', '=', targetId).execute();

/** Erases reports about what was deleted long ago, and the copies in those long closed. */
export async function removeOutdatedReports({ db, clock }: Store) {
  const before = new Date(+clock() - KEPT_MS);
  await db.deleteFrom('reports').where('targetGoneAt', '<', before).execute();
  await db
    .updateTable('reports')
    .set({ keptWords: sql`'{}'` })
    .where('closedAt', '<', before)
    .where(sql<boolean>`kept_words <> '{}'`)
    .execute();
}
