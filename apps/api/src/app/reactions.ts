import {
  accountDeleted,
  accountOpened,
  personBlocked,
  userDisabled,
  userShutOut,
} from '../modules/accounts';
import {
  businessMerged,
  dealsChanged,
  dealsPublished,
  dealWithdrawn,
  pricesDropped,
} from '../modules/catalogue';
import { enterGroup, leaveGroup, partWriters, withdrawWriter } from '../modules/conversations';
import { partBlocked } from '../modules/friends';
import { closeReportsAbout, moveReports } from '../modules/moderation';
import { welcome } from '../modules/notifications';
import { eraseContactMessages, forgetAuditedUser, moveClaims } from '../modules/operations';
import { moveStaff, moveWeeklyMail } from '../modules/partner';
import {
  cancelHoldings,
  freeSeats,
  seatFreed,
  seatTaken,
  settleDeals,
} from '../modules/redemption';
import {
  moveFollowers,
  moveReviews,
  moveUpdates,
  queueNewDeals,
  tellOfPriceDrops,
} from '../modules/social';
import type { Reaction } from '../platform/database/store';

/** What follows each event, in the transaction that raised it. `userShutOut` alone comes after one. */
export const reactions: Reaction[] = [
  accountOpened.on(welcome),
  accountDeleted.on(eraseContactMessages),
  accountDeleted.on(forgetAuditedUser),
  accountDeleted.on((store, { id }) => withdrawWriter(store, id)),
  userDisabled.on((store, { userId }) => withdrawWriter(store, userId)),
  userDisabled.on((store, { userId }) =>
    closeReportsAbout(store, { kind: 'user', targetId: userId }),
  ),
  userShutOut.on(freeSeats),
  personBlocked.on(partBlocked),
  personBlocked.on(partWriters),
  seatTaken.on(enterGroup),
  seatFreed.on(leaveGroup),
  dealsPublished.on(queueNewDeals),
  dealsChanged.on(settleDeals),
  pricesDropped.on(tellOfPriceDrops),
  dealWithdrawn.on(cancelHoldings),
  businessMerged.on(moveWeeklyMail),
  businessMerged.on(moveReviews),
  businessMerged.on(moveFollowers),
  businessMerged.on(moveReports),
  businessMerged.on(moveStaff),
  businessMerged.on(moveClaims),
  businessMerged.on(moveUpdates),
];
