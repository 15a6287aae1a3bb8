import { accountDeleted, accountOpened, userDisabled, userShutOut } from '../modules/accounts';
import {
  businessMerged,
  dealsChanged,
  dealsPublished,
  dealWithdrawn,
  pricesDropped,
} from '../modules/catalogue';
import { closeReportsAbout } from '../modules/moderation';
import { welcome } from '../modules/notifications';
import { eraseContactMessages } from '../modules/operations';
import { cancelHoldings, freeSeats, settleDeals } from '../modules/redemption';
import { markMergedReviews, moveUpdates, queueNewDeals, tellOfPriceDrops } from '../modules/social';
import type { Reaction } from '../platform/database/store';
import * as shop from './wiring-shop';
import * as till from './wiring-till';
import * as ops from './wiring-ops';

/** What follows each event, in the transaction that raised it. `userShutOut` alone comes after one. */
export const reactions: Reaction[] = [
  accountOpened.on(welcome),
  accountDeleted.on(eraseContactMessages),
  userDisabled.on((store, { userId }) =>
    closeReportsAbout(store, { kind: 'user', targetId: userId }),
  ),
  userShutOut.on(freeSeats),
  dealsPublished.on(queueNewDeals),
  dealsChanged.on(settleDeals),
  pricesDropped.on(tellOfPriceDrops),
  dealWithdrawn.on(cancelHoldings),
  ...shop.reactions,
  ...till.reactions,
  ...ops.reactions,
  businessMerged.on(markMergedReviews),
  businessMerged.on(moveUpdates),
];
