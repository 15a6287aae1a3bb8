import { randomBytes } from 'node:crypto';
import { type Language, staffLimits } from '@synchronia/domain';
import { type InferResult, sql } from 'kysely';
import { PREPARED } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { hashOf } from '../../accounts';
import { isVisibleBusiness } from '../../catalogue';

const HOUR_MS = 3_600_000;
// A till asks several times a minute, and each time need not be a write.
const NOTE_EVERY_MS = 60_000;

/** 256 random bits, so a fast hash is enough. In hex, which no chat app cuts a link short at. */
export const newToken = () => randomBytes(32).toString('hex');

/** SQL about a row of `staff` joined to one of `devices`: the session has not lapsed. */
export function isInSession({ clock }: Store) {
  const hoursAgo = (hours: number) => new Date(+clock() - hours * HOUR_MS);
  return sql<boolean>`devices.last_used_at > case when staff.role = 'operator'
    then ${hoursAgo(staffLimits.operatorSessionHours)}::timestamptz
    else ${hoursAgo(staffLimits.sessionDays * 24)}::timestamptz end`;
}

/** Everyone who may sign in. The demo's people go with the demo. */
export const selectStaff = (store: Store) =>
  store.db
    .selectFrom('staff')
    .leftJoin('businesses', 'businesses.id', 'staff.businessId')
    .where(sql<boolean>`(staff.business_id is null or ${isVisibleBusiness(store)})`)
    .$if(!store.showDemo, (query) => query.where('staff.isDemo', '=', false));

/** The one that was joined last comes first. */
export const selectMemberships = (store: Store) =>
  selectStaff(store)
    .innerJoin('staffDevices', 'staffDevices.staffId', 'staff.id')
    .innerJoin('devices', 'devices.id', 'staffDevices.deviceId')
    .select(['staffId', 'deviceId', 'label as device', 'lastUsedAt', 'businessId', 'removedAt'])
    .select(['staff.name', 'role', 'language'])
    .where(isInSession(store))
    .orderBy('staffDevices.joinedAt', 'desc')
    .orderBy('staffId');

type MembershipRow = InferResult<ReturnType<typeof selectMemberships>>[number];

export const findMemberships = (store: Store, token: string) =>
  selectMemberships(store).where('tokenHash', '=', hashOf(token)).modifyEnd(PREPARED).execute();

/** Keeps the session alive, and the person's mail in the language that they use. */
export async function noteUse({ db, clock }: Store, membership: MembershipRow, language: Language) {
  if (+clock() - +membership.lastUsedAt < NOTE_EVERY_MS) return;
  const { deviceId, staffId } = membership;
  await db.updateTable('devices').set({ lastUsedAt: clock() }).where('id', '=', deviceId).execute();
  if (language === membership.language) return;
  await db.updateTable('staff').set({ language }).where('id', '=', staffId).execute();
}

/** Whether the device last opened a link more than so many seconds ago. */
export async function joinedBefore(
  { db, clock }: Store,
  { deviceId }: { deviceId: string },
  seconds: number,
) {
  const since = db
    .selectFrom('staffDevices')
    .select('staffId')
    .where('deviceId', '=', deviceId)
    .where('joinedAt', '>', new Date(+clock() - seconds * 1000));
  return !(await since.executeTakeFirst());
}

export async function signOutDevice({ db }: Store, { deviceId }: { deviceId: string }) {
  await db.deleteFrom('devices').where('id', '=', deviceId).execute();
}

/** Call it after taking people or their devices away. */
export const removeIdleDevices = ({ db }: Store) =>
  db
    .deleteFrom('devices')
    .where(sql<boolean>`not exists (select from staff_devices where device_id = devices.id)`)
    .execute();
