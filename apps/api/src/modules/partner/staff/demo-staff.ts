import { sql } from 'kysely';
import { SYSTEM } from '../../../platform/actor';
import { inTransaction, type Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue';
import { removeIdleDevices } from './devices';
import { addLink, inviteOperator } from './invitations';

const NAMES = { owner: 'Demo owner', operator: 'Demo operator' };

/** Fresh links for the demo's owner and operator, since a link works once. None without a demo. */
export function inviteDemoStaff(outer: Store) {
  return inTransaction(outer, async (store) => {
    const { db } = store;
    const owner = (await findOwner(store)) ?? (await addOwner(store));
    if (!owner) return undefined;
    const people = db.selectFrom('staff').select('id').where('isDemo', '=', true);
    await db.deleteFrom('invitations').where('staffId', 'in', people).execute();
    return {
      owner: (await addLink(store, [owner])).url,
      operator: (await inviteOperator(store, SYSTEM, NAMES.operator, { isDemo: true })).url,
    };
  });
}

const findOwner = ({ db }: Store) =>
  db
    .selectFrom('staff')
    .select(['id', 'role'])
    .where('isDemo', '=', true)
    .where('role', '=', 'owner')
    .executeTakeFirst();

/** Of the business that has most to show. */
async function addOwner(store: Store) {
  const busiest = await store.db
    .selectFrom('deals')
    .select('businessId')
    .where('isDemo', '=', true)
    .where(isOnOffer(store))
    .groupBy('businessId')
    .orderBy(sql`sum((select count(*) from vouchers where deal_id = deals.id))`, 'desc')
    .orderBy(sql`min(headline)`)
    .executeTakeFirst();
  return (
    busiest &&
    store.db
      .insertInto('staff')
      .values({
        ...busiest,
        role: 'owner',
        name: NAMES.owner,
        isDemo: true,
        createdAt: store.clock(),
      })
      .returning(['id', 'role'])
      .executeTakeFirst()
  );
}

export async function deleteDemoStaff(store: Store) {
  await store.db.deleteFrom('staff').where('isDemo', '=', true).execute();
  await removeIdleDevices(store);
}
