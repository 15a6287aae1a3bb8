import type { ReportDetails, ReportKind, ReportTarget } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../database/store';

const TARGETS = {
  user: { table: 'users', column: 'targetUserId' },
  review: { table: 'reviews', column: 'reviewId' },
  deal: { table: 'deals', column: 'dealId' },
} as const;

export function reportsRepository({ db, clock }: Store) {
  const closing = () =>
    db.updateTable('reports').set({ closedAt: sql`coalesce(closed_at, ${clock()})` });

  return {
    /**
     * False when there is no such thing. It need not be visible: nobody escapes a report by
     * blocking its sender first.
     */
    async add(userId: string, { kind, targetId, reason, details }: ReportTarget & ReportDetails) {
      const { table, column } = TARGETS[kind];
      const { rows } = await sql`
        insert into reports (user_id, ${sql.ref(column)}, reason, details, created_at)
        select ${userId}, id, ${reason}, ${details}, ${clock()}
        from ${sql.table(table)} where id = ${targetId} for key share
        on conflict (user_id, target_user_id, review_id, deal_id) where closed_at is null
        do update set
          reason = excluded.reason,
          details = coalesce(nullif(excluded.details, ''), reports.details)
        returning id`.execute(db);
      return rows.length > 0;
    },

    /** Each with what it is about, as that reads now. */
    findNewest: ({ limit, withClosed }: { limit: number; withClosed: boolean }) =>
      db
        .selectFrom('reports')
        .innerJoin('users as reporter', 'reporter.id', 'reports.userId')
        .leftJoin('reviews', 'reviews.id', 'reports.reviewId')
        .leftJoin('deals', 'deals.id', 'reports.dealId')
        .leftJoin('users as person', (join) =>
          join.on('person.id', '=', sql`coalesce(reports.target_user_id, reviews.user_id)`),
        )
        .leftJoin('businesses', (join) =>
          join.on('businesses.id', '=', sql`coalesce(reviews.business_id, deals.business_id)`),
        )
        .select([
          'reports.id',
          'reports.createdAt',
          'reports.closedAt',
          'reports.reason',
          'reports.details',
          'reporter.id as reporterId',
          'reporter.email as reporterEmail',
          sql<ReportKind>`case when reviews.id is not null then 'review'
            when deals.id is not null then 'deal' else 'user' end`.as('kind'),
          sql<string>`coalesce(reviews.id, deals.id, person.id)`.as('targetId'),
          'person.id as userId',
          'person.username',
          'businesses.name as business',
          sql<string>`coalesce(reviews.text, deals.headline || E'\n' || deals.description,
            person.profession || E'\n' || person.about)`.as('content'),
        ])
        .$if(!withClosed, (query) => query.where('reports.closedAt', 'is', null))
        .orderBy('reports.createdAt', 'desc')
        .orderBy('reports.id')
        .limit(limit)
        .execute(),

    /** False when there is no such report. */
    async close(id: string) {
      const { numUpdatedRows } = await closing().where('id', '=', id).executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },

    closeAbout: ({ kind, targetId }: ReportTarget) =>
      closing().where(TARGETS[kind].column, '=', targetId).execute(),
  };
}
