import type { Group, Voucher } from '@synchronia/domain';
import type { Generated } from 'kysely';

export interface GroupTables {
  groups: {
    id: Generated<string>;
    dealId: string;
    seats: number;
    price: number;
    headline: string;
    /** The deal's last instant when the group started. Its vouchers may last until then. */
    dealEndsAt: Date | null;
    cause: Group['cause'];
    withdrawalReason: string | null;
    /** With `cause` and `endsAt`, as last written down. `lapse-conditions` gives the present truth. */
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
    /** The `Idempotency-Key` of the call that redeemed it, behind who made that call. */
    redeemKey: string | null;
    withdrawalReason: string | null;
    createdAt: Date;
  };
}
