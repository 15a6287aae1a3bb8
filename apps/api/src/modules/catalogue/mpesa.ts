import { listingLimits, type Mpesa } from '@synchronia/domain';
import { sql } from 'kysely';
import { assertOwns, type Staff } from '../../platform/actor';
import { inTransaction, type Store } from '../../platform/database/store';
import { invalidInput } from '../../platform/errors';
import { requireBusiness } from './businesses';
import { isSame } from './kept-edits';
import { announceDealsOf, lockListedBusiness } from './stored-rows';
import { readMobileNumber } from './values/mobile-number';
import { Fault, plainTyping } from './values/typed-values';

// Where shoppers send their money. Only an owner writes it, so it is in no sheet's or key's reach.

type TypedMpesa = Omit<Mpesa, 'account'> & { account?: string };

const CHANGES_KEPT = 20;
const NEW_FOR_MS = 30 * 86_400_000;

function checkMpesa({ kind, number: typed, account: typedAccount = '' }: TypedMpesa): Mpesa {
  const number =
    kind === 'pochi' ? readMobileNumber(typed) : plainTyping(typed).replace(/[ -]/g, '');
  const isNumber = !(number instanceof Fault) && (kind === 'pochi' || /^\d{5,7}$/.test(number));
  const account = kind === 'paybill' ? typedAccount.replace(/\s+/g, ' ') : '';
  // What a phone's M-Pesa menu can type.
  const isAccount =
    kind !== 'paybill' ||
    (/^[ -~]+$/.test(account) && account.length <= listingLimits.accountLength);
  if (isNumber && isAccount) return { kind, number, account };
  throw invalidInput({
    ...(!isNumber && { number: (say) => say.page.badNumber[kind] }),
    ...(!isAccount && { account: (say) => say.page.badAccount }),
  });
}

const changesOf = ({ db }: Store, businessId: string) =>
  db.selectFrom('mpesaChanges').where('businessId', '=', businessId).orderBy('id', 'desc');

/** Null removes them. Resolves to what they were and are, or to undefined if that is the same. */
export function changeMpesa(outer: Store, owner: Staff, typed: TypedMpesa | null) {
  const { businessId, name, device = '', deviceId = '' } = owner;
  assertOwns(owner, businessId);
  const after = typed && checkMpesa(typed);
  return inTransaction(outer, async (store) => {
    const { db, clock } = store;
    await lockListedBusiness(store, businessId);
    const { mpesa: before, name: business } = await requireBusiness(store, businessId);
    if (isSame(before, after)) return undefined;
    const mpesa = after && JSON.stringify(after);
    const changedAt = clock();
    await db.updateTable('businesses').set({ mpesa }).where('id', '=', businessId).execute();
    await db
      .insertInto('mpesaChanges')
      .values({ businessId, mpesa, changedBy: name, device, changedAt, seenOn: [deviceId] })
      .execute();
    const older = changesOf(store, businessId).select('id').offset(CHANGES_KEPT);
    await db.deleteFrom('mpesaChanges').where('id', 'in', older).execute();
    await announceDealsOf(db, [businessId]);
    return { business, before, after, changedAt };
  });
}

/** A change is new to every other device, also of the same owner: a thief may hold the first. */
export async function readMpesa(store: Store, owner: Staff) {
  const { businessId, deviceId = '' } = owner;
  assertOwns(owner, businessId);
  const { mpesa } = await requireBusiness(store, businessId);
  const rows = await changesOf(store, businessId).selectAll().execute();
  const changes = rows.map(({ id, mpesa, changedBy, device, changedAt, seenOn }) => ({
    ...{ id, mpesa, by: changedBy, device, at: changedAt.toISOString() },
    isNew: !seenOn.includes(deviceId) && +store.clock() - +changedAt < NEW_FOR_MS,
  }));
  return { mpesa, changes };
}

export async function markMpesaChangesSeen({ db }: Store, owner: Staff, upToId: number) {
  const { businessId, deviceId = '' } = owner;
  assertOwns(owner, businessId);
  await db
    .updateTable('mpesaChanges')
    .set({ seenOn: sql`array_append(seen_on, ${deviceId}::text)` })
    .where('businessId', '=', businessId)
    .where('id', '<=', upToId)
    .where(sql<boolean>`${deviceId}::text <> all(seen_on)`)
    .execute();
}
