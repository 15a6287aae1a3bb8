import {
  disableReported,
  disableUser,
  dismissOpenReport,
  enableUser,
  hideDeal,
  hideReported,
  hideReview,
  listOpenReports,
  type OpenReport,
  unhideDeal,
  unhideReview,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { type PageQuery, readNewestFirst } from '../../platform/database/paging';
import { inTransaction, type Store } from '../../platform/database/store';
import { done, type Route } from '../../platform/doors';
import { conflict, DomainError, notFound } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { setUserDisabled } from '../accounts';
import { setContentHidden } from './hiding';
import { dismissReport, selectReports, wordingsOf } from './reports';

async function findOpenReports(store: Store, actor: Actor, query: PageQuery) {
  const all = selectReports(store, actor)
    .select([
      'reporter.username as reporterName',
      sql<number>`(select count(*) from reports as other
        where other.target_id = reports.target_id and other.closed_at is null)`.as('reportCount'),
    ])
    .where('closedAt', 'is', null);
  const order: [string, string] = ['reports.createdAt', 'reports.id'];
  const { rows, paging } = await readNewestFirst(query, ['reports'], order, all);
  const reports = rows.map((row): OpenReport => {
    const { kind, targetId, reason, details, userId, username, business, contentNow } = row;
    return {
      ...{ _id: row.id, createdAt: row.createdAt.toISOString(), reportCount: row.reportCount },
      ...{ kind, targetId, reason, details, userId, username, business, contentNow },
      ...wordingsOf(row.keptWords, contentNow),
      context: row.keptContext,
      reporter: {
        _id: row.reporterId,
        kind: row.reporterBusiness ? 'business' : 'shopper',
        name: row.reporterBusiness ?? row.reporterName ?? '',
      },
    };
  });
  return { ...paging, reports };
}

/** In a transaction, two operators take turns at all the reports about one thing. */
async function requireOpenReport({ db }: Store, id: string) {
  await sql`select pg_advisory_xact_lock(hashtext(target_id)) from reports where id = ${id}`.execute(
    db,
  );
  return db
    .selectFrom('reports')
    .select(['kind', 'targetId', 'keptWriterId'])
    .where('id', '=', id)
    .where('closedAt', 'is', null)
    .executeTakeFirstOrThrow(() => conflict('already-closed', (say) => say.operator.alreadyClosed));
}

/** The use cases word these two for the command line, in English. */
function inConsoleWords(error: unknown): never {
  if (!(error instanceof DomainError)) throw error;
  if (error.kind === 'not-found') throw notFound((say) => say.operator.itemIsGone);
  if (error.code !== 'provider-away') throw error;
  throw new DomainError(error.kind, error.code, (say) => say.operator.providerAway);
}

const answer = (work: Promise<unknown>) => work.then(done, inConsoleWords);

const notThatKind = () => conflict('wrong-kind', (say) => say.operator.notThatKind);

export function moderationRoutes(route: Route, services: Services) {
  const { store } = services;

  route(listOpenReports, ({ actor, query }) => findOpenReports(store, actor, query));

  route(dismissOpenReport, ({ actor, params: { id } }) =>
    answer(
      inTransaction(store, async (inner) => {
        await requireOpenReport(inner, id);
        await dismissReport(inner, actor, id);
      }),
    ),
  );

  route(hideReported, ({ actor, params: { id } }) =>
    answer(
      inTransaction(store, async (inner) => {
        const { kind, targetId } = await requireOpenReport(inner, id);
        if (kind === 'user') throw notThatKind();
        await setContentHidden(inner, actor, kind, targetId, true);
      }),
    ),
  );

  // Not in one transaction, because disabling also waits for the identity provider.
  route(disableReported, async ({ actor, params: { id } }) => {
    const { keptWriterId } = await requireOpenReport(store, id);
    if (!keptWriterId) throw notThatKind();
    await answer(setUserDisabled(services, actor, keptWriterId, true));
    return answer(dismissReport(store, actor, id));
  });

  const switches = [
    [hideDeal, 'deal', true],
    [unhideDeal, 'deal', false],
    [hideReview, 'review', true],
    [unhideReview, 'review', false],
  ] as const;
  for (const [contract, kind, isHidden] of switches) {
    route(contract, ({ actor, params }) =>
      answer(setContentHidden(store, actor, kind, params.id, isHidden)),
    );
  }

  route(disableUser, ({ actor, params }) =>
    answer(setUserDisabled(services, actor, params.id, true)),
  );
  route(enableUser, ({ actor, params }) =>
    answer(setUserDisabled(services, actor, params.id, false)),
  );
}
