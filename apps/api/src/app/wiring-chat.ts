import { accountDeleted, type Accounts, personBlocked, userDisabled } from '../modules/accounts';
import {
  conversationRoutes,
  enterGroup,
  leaveGroup,
  partWriters,
  removeOldMessages,
  withdrawWriter,
} from '../modules/conversations';
import { seatFreed, seatTaken } from '../modules/redemption';
import type { Reaction } from '../platform/database/store';
import type { Job, Route } from '../platform/doors';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [conversationRoutes];

export const reactions: Reaction[] = [
  seatTaken.on(enterGroup),
  seatFreed.on(leaveGroup),
  personBlocked.on(partWriters),
  userDisabled.on((store, { userId }) => withdrawWriter(store, userId)),
  accountDeleted.on((store, { id }) => withdrawWriter(store, id)),
];

export const jobs = ({ store }: Services): Job[] => [
  {
    name: 'remove-old-messages',
    everyMs: 86_400_000,
    run: (signal) => removeOldMessages(store, signal),
  },
];
