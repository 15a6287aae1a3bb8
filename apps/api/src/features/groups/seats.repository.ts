import { groupServerMessages } from '@synchronia/domain';
import type { Selectable } from 'kysely';
import type { Store } from '../../database/store';
import type { Tables } from '../../database/tables';
import { notFound } from '../../http/api-error';

export type StoredGroup = Selectable<Tables['groups']>;

const LIFETIME_MS = 24 * 3_600_000;

/** Groups as they are stored. Write only during a deal's turn. */
export function seatsRepository({ db, clock }: Store) {
  return {
    require: (id: string) =>
      db
        .selectFrom('groups')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => notFound(groupServerMessages.groupNotFound)),

    create: (group: Pick<StoredGroup, 'dealId' | 'seats' | 'price'>) =>
      db
        .insertInto('groups')
        .values({ ...group, createdAt: clock(), endsAt: new Date(+clock() + LIFETIME_MS) })
        .returningAll()
        .executeTakeFirstOrThrow(),

    close: (id: string, status: 'complete' | 'cancelled') =>
      db.updateTable('groups').set({ status }).where('id', '=', id).execute(),

    /** Holds their accounts too, so that none is deleted before it has its voucher or notification. */
    members: (groupId: string) =>
      db
        .selectFrom('groupMembers')
        .innerJoin('users', 'users.id', 'groupMembers.userId')
        .select(['userId', 'seat'])
        .where('groupId', '=', groupId)
        .forKeyShare('users')
        .execute(),

    async findOpenGroupId(dealId: string, userId: string) {
      const seat = await db
        .selectFrom('groupMembers')
        .select('groupId')
        .where('dealId', '=', dealId)
        .where('userId', '=', userId)
        .where('isOpen', '=', true)
        .executeTakeFirst();
      return seat?.groupId;
    },

    seat: ({ id: groupId, dealId, seats }: StoredGroup, userId: string, seat: number) =>
      db
        .insertInto('groupMembers')
        .values({ groupId, dealId, seats, userId, seat, joinedAt: clock() })
        .execute(),

    unseat: (groupId: string, userId: string) =>
      db
        .deleteFrom('groupMembers')
        .where('groupId', '=', groupId)
        .where('userId', '=', userId)
        .execute(),
  };
}
