import * as plans from './wiring-plans';
import * as chat from './wiring-chat';
import * as push from './wiring-push';
import { personBlocked } from '../modules/accounts';
import { partBlocked } from '../modules/friends';
import { accountDeleted, accountOpened, userDisabled, userShutOut } from '../modules/accounts';
import {
  businessMerged,
  dealsChanged,
  dealsPublished,
  dealWithdrawn,
  pricesDropped,
} from '../modules/catalogue';
import { closeReportsAbout, moveReports } from '../modules/moderation';
import { welcome } from '../modules/notifications';
import { eraseContactMessages, forgetAuditedUser, moveClaims } from '../modules/operations';
import { moveStaff, moveWeeklyMail } from '../modules/partner';
import { cancelHoldings, freeSeats, settleDeals } from '../modules/redemption';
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
  userDisabled.on((store, { userId }) =>
    closeReportsAbout(store, { kind: 'user', targetId: userId }),
  ),
  userShutOut.on(freeSeats),
  personBlocked.on(partBlocked),
  ...plans.reactions,
  ...chat.reactions,
  ...push.reactions,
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
