import { type Group, planLimits } from '@synchronia/domain';
import { sql } from 'kysely';
import { isAmong, type Store } from '../../../platform/database/store';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { isConfirmed, isReachable } from '../../accounts';
import { starterFirst } from '../lapse-conditions';
import { barTo } from './admission';
import { type GroupRow, toGroup } from './group-views';
import { moveLimitsOf } from './starter-powers';

// What the feature `friends` adds to a group's answer.

/** All that a visitor may see. It holds no person, and no person's words. */
export const toPublicPlan = (origin: string, row: GroupRow): Group => ({
  ...toGroup(origin, row),
  meetAt: row.meetAt?.toISOString() ?? null,
  audience: row.audience,
  moveCount: row.moveCount,
  place: {
    businessId: row.businessId,
    address: row.address,
    latitude: row.latitude,
    longitude: row.longitude,
  },
  holdsStockUntil: row.stock === null ? undefined : row.holdsUntil?.toISOString(),
});

const findSeats = (store: Store, viewerId: string, rows: GroupRow[]) =>
  store.db
    .selectFrom('groupMembers')
    .innerJoin('groups', 'groups.id', 'groupMembers.groupId')
    .innerJoin('users', 'users.id', 'groupMembers.userId')
    .select(['groupMembers.id', 'groupMembers.groupId', 'groupMembers.userId', 'isNamed', 'note'])
    .select(['users.username', 'users.photo', isReachable(store, viewerId).as('isReachable')])
    .select(
      sql<boolean>`note <> '' and ${isConfirmed} and ${barTo(viewerId)} is null`.as('isNoteOpen'),
    )
    .select(
      sql<boolean>`exists (select from vouchers
        where group_id = groups.id and user_id = users.id and status = 'cancelled')`.as(
        'hasCancelled',
      ),
    )
    .select(
      sql<string | null>`(select id from conversations where group_id = groups.id)`.as(
        'conversationId',
      ),
    )
    .where(
      isAmong(
        'groupMembers.groupId',
        rows.map(({ id }) => id),
      ),
    )
    .orderBy(starterFirst)
    .execute();

type Seat = Awaited<ReturnType<typeof findSeats>>[number];

const isShown = (seat: Seat) => seat.isNamed && seat.isReachable;

function forMember(store: Store, viewerId: string, origin: string, row: GroupRow, seats: Seat[]) {
  const [starter] = seats;
  const canMove = starter?.userId === viewerId && row.moveCount < planLimits.moves;
  const limits = canMove ? moveLimitsOf(row) : undefined;
  return {
    members: seats.filter(isShown).map(({ userId, username, photo }) => ({
      _id: userId,
      username,
      profileimage: pictureUrl(origin, photo),
    })),
    takenSeats: seats.map((seat) => ({
      _id: seat.id,
      memberId: isShown(seat) ? seat.userId : null,
      isOwn: seat.userId === viewerId,
      hasCancelled: seat.hasCancelled,
    })),
    conversationId: starter?.conversationId ?? undefined,
    isOver: row.status === 'complete' && !!row.overAt && row.overAt <= store.clock(),
    moveLimits: limits && {
      startedAt: limits.startedAt.toISOString(),
      notAfter: limits.notAfter?.toISOString() ?? null,
    },
  };
}

/** As a signed-in shopper sees them. A note is for members, and for those who could become one. */
export async function toPlans(store: Store, viewerId: string, origin: string, rows: GroupRow[]) {
  const allSeats = rows.length ? await findSeats(store, viewerId, rows) : [];
  return rows.map((row): Group => {
    const seats = allSeats.filter(({ groupId }) => groupId === row.id);
    const isMember = row.isMember && seats.some(({ userId }) => userId === viewerId);
    const writer = seats.find(({ note, isReachable }) => note && isReachable);
    const mayRead = isMember || (row.status === 'open' && writer?.isNoteOpen);
    return {
      ...toPublicPlan(origin, row),
      note: (mayRead && writer?.note) || '',
      ...(isMember && forMember(store, viewerId, origin, row, seats)),
    };
  });
}
