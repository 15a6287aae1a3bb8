import {
  type AuditEntry,
  type AuditRole,
  consoleLimits,
  listAuditEntries,
} from '@synchronia/domain';
import { sql } from 'kysely';
import {
  fromMicroseconds,
  openPage,
  PAGE_SIZE,
  toMicroseconds,
} from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';

// An entry holds ids, and never a shopper's name or words. Names are looked up when it is read.

export interface AuditedAction {
  /** Recording the same id again replaces the entry. */
  id?: string;
  at: Date;
  role: AuditRole;
  name: string;
  device: string;
  businessId?: string;
  action: string;
  details: string;
  /** Anything that the action was given or gave back. Only what is shaped like an id is kept. */
  targets: unknown[];
  outcome: string;
}

const DAY_MS = 86_400_000;
const REMOVED_AT_ONCE = 5000;

/** A row's id or a key's. No token, key, voucher code or email has this shape. */
export const isRecordId = (value: unknown): value is string =>
  typeof value === 'string' && /^([\da-f]{12}|[\da-f]{20})$/.test(value);

/** Resolves to the entry's id. */
export async function recordAction({ db }: Store, { targets, ...entry }: AuditedAction) {
  // An id that names nothing may be an erased shopper's.
  const isUnknown = entry.outcome === 'not-found';
  const ids = isUnknown ? [] : [...new Set(targets.filter(isRecordId))];
  // What is done to a report is also done to its subject.
  const withSubjects = sql<string[]>`${ids}::text[] || array(
    select subject::text from reports, coalesce(target_user_id, review_id, deal_id) as subject
    where reports.id = any(${ids}::text[]) and subject is not null)`;
  const { id } = await db
    .insertInto('auditLog')
    .values({ ...entry, targets: withSubjects })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        details: entry.details,
        outcome: entry.outcome,
        ...(isUnknown && { targets: [] }),
      }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The entries stay, and no longer say which shopper or review they were about. */
export const forgetAuditedUser = ({ db }: Store, { id }: { id: string }) =>
  sql`
    update audit_log set targets = array(select unnest(targets) except select unnest(erased.ids))
    from (select array(select id::text from reviews where user_id = ${id}) || ${id}::text as ids) as erased
    where targets && erased.ids`.execute(db);

export async function removeOldAuditEntries({ db, clock }: Store, signal: AbortSignal) {
  const before = new Date(+clock() - consoleLimits.auditKeptDays * DAY_MS);
  while (!signal.aborted) {
    const { numAffectedRows } = await sql`
      delete from audit_log where id = any(array(
        select id from audit_log where at < ${before} limit ${REMOVED_AT_ONCE}))`.execute(db);
    if (!numAffectedRows) return;
  }
}

/** By table, the SQL for what a row is called. */
const NAMES = {
  businesses: 'name',
  merged_businesses: 'name',
  deals: 'headline',
  users: 'username',
  reviews: '(select username from users where users.id = user_id)',
  applications: 'name',
  contact_messages: 'username',
  sheet_uploads: 'filename',
  business_updates: 'left(text, 60)',
  staff: 'name',
  devices: 'label',
};

async function namesOf({ db }: Store, ids: string[]) {
  const lookUps = Object.entries(NAMES).map(
    ([table, name]) =>
      sql`select id::text, ${sql.raw(name)} as name from ${sql.table(table)} where id = any(${ids}::text[])`,
  );
  const { rows } = await sql<{
    id: string;
    name: string;
  }>`${sql.join(lookUps, sql` union all `)}`.execute(db);
  return (id: string) => ({ _id: id, name: rows.find((row) => row.id === id)?.name || null });
}

export function auditRoutes(route: Route, { store }: Services) {
  route(listAuditEntries, async ({ query }) => {
    const { role, about } = query;
    const { key, offset, countCap, answer } = openPage(
      query,
      ['audit', role, about],
      ['integer', 'text'],
    );
    const ids = sql`array(select id::text from merged_businesses where into_id = ${about}) || ${about}::text`;
    // Read only up to the cap, since a year of a busy marketplace is millions of entries.
    const found = await store.db
      .selectFrom('auditLog')
      .selectAll()
      .select(toMicroseconds(sql`at`).as('moment'))
      .where(role ? sql<boolean>`role = ${role}` : sql<boolean>`true`)
      .where(
        about
          ? sql<boolean>`(targets && (${ids}) or business_id = any(${ids}))`
          : sql<boolean>`true`,
      )
      .where(
        key
          ? sql<boolean>`(at, id) < (${fromMicroseconds(key[0])}, ${key[1]})`
          : sql<boolean>`true`,
      )
      .orderBy(sql`at desc, id desc`)
      .limit(countCap)
      .execute();
    const rows = found.slice(offset, offset + PAGE_SIZE);
    const named = await namesOf(
      store,
      rows.flatMap((row) => row.targets.concat(row.businessId ?? [])),
    );
    const entries = rows.map(
      ({
        id,
        at,
        role,
        name,
        device,
        businessId,
        action,
        details,
        targets,
        outcome,
      }): AuditEntry => ({
        ...{ _id: id, at: at.toISOString(), role, name, device, action, details, outcome },
        business: businessId ? named(businessId) : null,
        targets: targets.map(named),
      }),
    );
    const last = rows.at(-1);
    return { ...answer(found.length, last && [last.moment, last.id]), entries };
  });
}
