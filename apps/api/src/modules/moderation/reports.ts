import {
  limits,
  type QuotedMessage,
  type ReportDetails,
  type ReportKind,
  type ReportTarget,
  sendReport,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator, type Shopper, type Staff } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { done, type Route } from '../../platform/doors';
import { invalidInput, notFound } from '../../platform/errors';
import type { Services } from '../../platform/services';
import type { Merge } from '../catalogue';
import { quoteAround, wordsOfMessage } from '../conversations';
import { requireNoteSeat } from '../redemption';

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
  message: {
    column: 'message_id',
    now: `select target.id, sender_id as writer_id, username, null::text as business,
        ${wordsOfMessage('target')} as words
      from messages target join users on users.id = sender_id`,
  },
  note: {
    column: 'seat_id',
    now: `select target.id, user_id as writer_id, username, null::text as business, note as words
      from group_members target join users on users.id = user_id`,
  },
};

const wordsNow = sql<string | null>`coalesce(${sql.join(
  Object.values(TARGETS).map(({ column, now }) =>
    sql.raw(`(select words from (${now}) as now where id = reports.${column})`),
  ),
)})`;

/**
 * What is reported need not be visible: nobody escapes a report by blocking its sender first. Its
 * words are copied, so nobody does by editing or deleting them. `around` is kept beside them.
 */
async function report(
  { db, clock }: Store,
  actor: Shopper | Staff,
  { kind, targetId, reason, details }: ReportTarget & ReportDetails,
  around: QuotedMessage[] = [],
) {
  const { column, now } = TARGETS[kind];
  const [reporter, reporterId, mayReport] =
    actor.kind === 'staff'
      ? [sql`reporter_business_id`, actor.businessId, sql`target.business_id = ${actor.businessId}`]
      : [sql`user_id`, actor.id, sql`true`];
  if (targetId === reporterId) throw invalidInput({ targetId: (say) => say.notYourself });
  const { rows } = await sql`
        insert into reports (${reporter}, kind, target_id, ${sql.raw(column)}, reason, details,
          created_at, kept_writer_id, kept_username, kept_business, kept_words, kept_context)
        select ${reporterId}, ${kind}, id, id, ${reason}, ${details},
          ${clock()}, writer_id, username, business, array[words], ${JSON.stringify(around)}::jsonb
        from (${sql.raw(now)} where target.id = ${targetId} and ${mayReport} for key share of target) as now
        on conflict (${reporter}, kind, target_id) where closed_at is null and ${reporter} is not null
        do update set
          reason = excluded.reason,
          details = coalesce(nullif(excluded.details, ''), reports.details),
          kept_words = case when reports.kept_words @> excluded.kept_words then reports.kept_words
            else reports.kept_words[:${sql.lit(WORDINGS_KEPT - 1)}] || excluded.kept_words end
        returning id`.execute(db);
  if (rows.length) return;
  throw notFound((say) => {
    if (kind === 'note') return say.plans.noteNotFound;
    return kind === 'message' ? say.conversations.messageNotFound : say[`${kind}NotFound`];
  });
}

/** A business reports a review of itself. Any other review is as unknown as one that does not exist. */
export const reportReviewOf = (
  store: Store,
  actor: Staff,
  { reviewId, ...said }: ReportDetails & { reviewId: string },
) => report(store, actor, { kind: 'review', targetId: reviewId, ...said });

export function reportRoutes(route: Route, { store }: Services) {
  route(sendReport, async ({ actor, body }) => {
    if (body.kind === 'note') {
      const seat = await requireNoteSeat(store, body.targetId);
      if (seat.userId === actor.id) throw invalidInput({ targetId: (say) => say.notYourself });
      return report(store, actor, { ...body, targetId: seat.id }).then(done);
    }
    if (body.kind !== 'message') return report(store, actor, body).then(done);
    // A message is private, so only someone whom it reached may put it before the operator.
    const { messageId, around } = await quoteAround(store, actor, body.targetId);
    return report(store, actor, { ...body, targetId: messageId }, around).then(done);
  });
}

/** `contentNow` is null once what was reported is deleted. A business has no `reporterEmail`. */
export function selectReports({ db }: Store, actor: Actor) {
  assertOperator(actor);
  return db
    .selectFrom('reports')
    .leftJoin('users as reporter', 'reporter.id', 'reports.userId')
    .leftJoin('businesses', 'businesses.id', 'reports.reporterBusinessId')
    .select([
      'reports.id',
      'reports.createdAt',
      'closedAt',
      'reason',
      'details',
      sql<string>`coalesce(reporter.id, businesses.id)`.as('reporterId'),
      'reporter.email as reporterEmail',
      'businesses.name as reporterBusiness',
      'kind',
      'targetId',
      'keptWriterId as userId',
      'keptUsername as username',
      'keptBusiness as business',
      'keptWords',
      'keptContext',
      'targetGoneAt',
      wordsNow.as('contentNow'),
    ]);
}

/** `content` is what was reported first. */
export const wordingsOf = ([first, ...laterContent]: string[], contentNow: string | null) => ({
  content: first ?? contentNow ?? '',
  laterContent,
});

export async function findReports(
  store: Store,
  actor: Actor,
  { limit, withClosed }: { limit: number; withClosed: boolean },
) {
  const rows = await selectReports(store, actor)
    .$if(!withClosed, (query) => query.where('closedAt', 'is', null))
    .orderBy('reports.createdAt', 'desc')
    .orderBy('reports.id')
    .limit(limit)
    .execute();
  return rows.map(({ keptWords, keptContext, targetGoneAt, reporterBusiness, ...report }) => ({
    ...report,
    ...(reporterBusiness && { reporterBusiness }),
    ...wordingsOf(keptWords, report.contentNow),
    ...(report.kind === 'message' && { context: keptContext }),
    keptUntil: targetGoneAt && new Date(+targetGoneAt + KEPT_MS),
  }));
}

/** The open reports that no mail has told the operator of, which it marks as told. */
export const takeUnmailedReports = ({ db }: Store) =>
  db
    .updateTable('reports')
    .set({ isMailed: true })
    .where('isMailed', '=', false)
    .where('closedAt', 'is', null)
    .returning(['kind', 'reason'])
    .execute();

/** A twin can have reported only its own reviews, so no two of these reports clash. */
export const moveReports = ({ db }: Store, { fromId, intoId }: Merge) =>
  db
    .updateTable('reports')
    .set({ reporterBusinessId: intoId })
    .where('reporterBusinessId', '=', fromId)
    .execute();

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
    .set({ keptWords: sql`'{}'`, keptContext: '[]' })
    .where('closedAt', '<', before)
    .where(sql<boolean>`kept_words <> '{}'`)
    .execute();
}
