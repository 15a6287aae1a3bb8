import type { TeamMember } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { inTransaction, type Store } from '../../../platform/database/store';
import { conflict, notFound, type Words, wordsFor } from '../../../platform/errors';
import { queueMailTo } from '../../../platform/mail/mail-queue';
import { isInSession, removeIdleDevices, selectMemberships, selectStaff } from './devices';
import { assertMayChange, lockTeam } from './invitations';

/** A business's people, or with null the operators. Oldest first. */
export async function findTeam(store: Store, actor: Actor, businessId: string | null) {
  assertMayChange(actor, businessId);
  const inTeam = sql<boolean>`staff.business_id ${businessId ? sql`= ${businessId}` : sql`is null`}`;
  const people = await selectStaff(store)
    .select(['staff.id', 'staff.name', 'role', 'email'])
    .select(
      sql<Date | null>`(select max(expires_at) from invitations
        where staff_id = staff.id and used_at is null and expires_at > ${store.clock()})`.as(
        'linkEndsAt',
      ),
    )
    .where(inTeam)
    .orderBy('staff.createdAt')
    .orderBy('staff.id')
    .execute();
  const devices = await selectMemberships(store)
    .select('staffDevices.joinedAt')
    .where(inTeam)
    .execute();
  const own = 'deviceId' in actor ? actor : undefined;

  return people.map(({ linkEndsAt, ...person }) => ({
    ...person,
    isMe: person.id === own?.staffId,
    linkEndsAt: linkEndsAt?.toISOString() ?? null,
    devices: devices
      .filter(({ staffId }) => staffId === person.id)
      .map(({ deviceId, device, joinedAt, lastUsedAt }): TeamMember['devices'][number] => ({
        id: deviceId,
        label: device,
        isThis: deviceId === own?.deviceId,
        joinedAt: joinedAt.toISOString(),
        lastUsedAt: lastUsedAt.toISOString(),
      })),
  }));
}

export async function hasOperator(store: Store) {
  const operators = selectStaff(store).select('staff.id').where('role', '=', 'operator').limit(1);
  return (await operators.execute()).length > 0;
}

/** Whoever held a lost phone may have made links on it, and those go too. */
async function detach(store: Store, businessId: string | null, deviceIds: string[]) {
  const { db } = store;
  const team = sql`(select id from staff where business_id is not distinct from ${businessId})`;
  await sql`delete from invitations where staff_id in ${team} and (used_on = any(${deviceIds}::text[])
    or used_at is null and made_on = any(${deviceIds}::text[]))`.execute(db);
  const { numAffectedRows } = await sql`delete from staff_devices
    where staff_id in ${team} and device_id = any(${deviceIds}::text[])`.execute(db);
  await removeIdleDevices(store);
  return Number(numAffectedRows);
}

/** The device keeps any other business that it works for. */
export function revokeFrom(outer: Store, actor: Actor, businessId: string, deviceId: string) {
  assertMayChange(actor, businessId);
  return inTransaction(outer, async (store) => {
    await lockTeam(store, businessId);
    if (!(await detach(store, businessId, [deviceId])))
      throw notFound((say) => say.staff.deviceNotFound);
  });
}

/** Resolves to whether there was one of that name. */
export async function removeOperator(store: Store, actor: Actor, name: string) {
  const named = (await findTeam(store, actor, null)).filter(
    (operator) => operator.name.toLowerCase() === name.toLowerCase(),
  );
  for (const { id } of named) await removePerson(store, actor, null, id);
  return named.length > 0;
}

/** With null, an operator. Only the operator may leave a business with no owner. */
export function removePerson(outer: Store, actor: Actor, businessId: string | null, id: string) {
  assertMayChange(actor, businessId);
  return inTransaction(outer, async (store) => {
    const { db } = store;
    if (businessId) {
      const team = await lockTeam(store, businessId);
      if (!team.some((person) => person.id === id))
        throw notFound((say) => say.staff.personNotFound);
      const keepsOwner = team.some((it) => it.id !== id && it.role === 'owner' && it.joinedAt);
      if (actor.kind === 'staff' && !keepsOwner)
        throw conflict('last-owner', (say) => say.staff.lastOwner);
    }
    const held = await db
      .selectFrom('staffDevices')
      .select('deviceId')
      .where('staffId', '=', id)
      .execute();
    await detach(
      store,
      businessId,
      held.map(({ deviceId }) => deviceId),
    );
    await db.deleteFrom('staff').where('id', '=', id).execute();
  });
}

/** Those who can be mailed, each address once. */
export const ownersOf = ({ db }: Store, businessId: string) =>
  db
    .selectFrom('staff')
    .select(['id', 'email', 'language', 'wantsWeeklyMail', 'joinedAt'])
    .where('businessId', '=', businessId)
    .where('role', '=', 'owner')
    .where('email', 'is not', null)
    .$narrowType<{ email: string }>()
    .distinctOn('email')
    .orderBy('email')
    .orderBy('createdAt')
    .execute();

/** Pass the store of the transaction that causes it. Each owner reads it in their own language. */
export async function mailOwners(
  store: Store,
  businessId: string,
  write: (say: Words) => { subject: string; text: string },
  { onlyJoined = false } = {},
) {
  for (const { id, email, language, joinedAt } of await ownersOf(store, businessId)) {
    if (onlyJoined && !joinedAt) continue;
    await queueMailTo(store, { ...write(wordsFor(language)), to: email, staffId: id });
  }
}

/** When two businesses are merged. A device that worked for both keeps the greater role. */
export async function moveStaff(
  { db }: Store,
  { fromId, intoId }: Record<'fromId' | 'intoId', string>,
) {
  for (const table of ['staff', 'partnerKeys'] as const) {
    await db
      .updateTable(table)
      .set({ businessId: intoId })
      .where('businessId', '=', fromId)
      .execute();
  }
  await sql`
    delete from staff_devices where (device_id, staff_id) in (
      select device_id, staff_id from (
        select device_id, staff_id,
          row_number() over (partition by device_id order by role <> 'owner', created_at, id) as place
        from staff_devices join staff on id = staff_id where business_id = ${intoId}) held
      where place > 1)`.execute(db);
}

/** Lapsed sessions and links, and the people who never came and cannot. */
export function removeLapsedStaff(outer: Store) {
  return inTransaction(outer, async (store) => {
    const { db, clock } = store;
    await sql`delete from staff_devices using staff, devices
      where staff.id = staff_id and devices.id = device_id and not ${isInSession(store)}`.execute(
      db,
    );
    await removeIdleDevices(store);
    await db.deleteFrom('staffEmailCodes').where('expiresAt', '<', clock()).execute();
    await db.deleteFrom('invitations').where('expiresAt', '<', clock()).execute();
    await sql`delete from staff where joined_at is null and email is null
      and not exists (select from invitations where staff_id = staff.id)`.execute(db);
  });
}
