import type { Group, Voucher } from '@synchronia/domain';
import type { Generated } from 'kysely';

export interface GroupTables {
  groups: {
    id: Generated<string>;
    dealId: string;
    seats: number;
    price: number;
    /** With `endsAt`, as last written down. `groupStatus` and `lastMoment` give the present truth. */
    status: Generated<Group['status']>;
    endsAt: Date;
    createdAt: Date;
  };
  groupMembers: {
    groupId: string;
    userId: string;
    seat: number;
    /** With `seats` and `isOpen`, the group's own: a foreign key keeps them equal. */
    dealId: string;
    seats: number;
    isOpen: Generated<boolean>;
    joinedAt: Date;
  };
  vouchers: {
    id: Generated<string>;
    dealId: string;
    groupId: string | null;
    /** Null once the holder has deleted their account. */
    userId: string | null;
    code: string;
    headline: string;
    price: number;
    status: Generated<Voucher['status']>;
    endsAt: Date;
    redeemedAt: Date | null;
    createdAt: Date;
  };
}
