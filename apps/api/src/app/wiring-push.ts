import type { Reaction } from '../platform/database/store';
import type { Job, Route } from '../platform/doors';
import type { Accounts } from '../modules/accounts';
import { digestRoutes, findUnreadNotifications } from '../modules/discovery';
import { pushJob, pushRoutes, removeLapsedSubscriptions } from '../modules/notifications';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [pushRoutes, digestRoutes];

export const reactions: Reaction[] = [];

export const jobs = (services: Services): Job[] => [
  pushJob(services, findUnreadNotifications),
  {
    name: 'remove-lapsed-subscriptions',
    everyMs: 3_600_000,
    run: () => removeLapsedSubscriptions(services.store),
  },
];
