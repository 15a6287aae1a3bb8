import { type Selectable, sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import type { Tables } from '../../../schema/tables';
import { isUnblocked } from '../../moderation/block-conditions';
import type { OfferedDeal } from './settlement.repository';

export type StoredGroup = Selectable<Tables['groups']>;

const LIFETIME_MS = 24 * 3_600_000;

/** SQL about a row of `groups`: the user has blocked one of its members, or one has blocked them. */
export const hasBlockedMember = (userId: string) => sql<boolean>`exists (
  select from group_members where group_id = groups.id and not ${isUnblocked('group_members.user_id', userId)})`;

/** Groups as they are stored. Write only during a deal's turn. */
export function seatsRepository({ db, clock }: Store) {
  return {
    require: (id: string) =>
      db
        .selectFrom('groups')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => notFound((say) => say.groups.groupNotFound)),

    create: (deal: OfferedDeal) =>
      db
        .insertInto('groups')
        .values({
          dealId: deal.id,
          seats: deal.participants,
          price: deal.pricePerParticipant,
          headline: deal.headline,
          dealEndsAt: deal.endsAt,
          createdAt: clock(),
          endsAt: new Date(Math.min(+clock() + LIFETIME_MS, +(deal.endsAt ?? Infinity))),
        })
        .returningAll()
        .executeTakeFirstOrThrow(),

    close: (
      id: string,
      outcome: { status: 'complete' } | { status: 'cancelled'; cause: 'empty' },
    ) => db.updateTable('groups').set(outcome).where('id', '=', id).execute(),

    /** Holds their accounts too, so that none is deleted before it has its voucher or notification. */
    members: (groupId: string) =>
      db
        .selectFrom('groupMembers')
        .innerJoin('users', 'users.id', 'groupMembers.userId')
        .select(['userId', 'seat'])
        .where('groupId', '=', groupId)
        .forKeyShare('users')
        .execute(),

    async hasBlockedMember(id: string, userId: string) {
      const group = db.selectFrom('groups').select('id').where('id', '=', id);
      return !!(await group.where(hasBlockedMember(userId)).executeTakeFirst());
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
