import type { Reaction } from '../platform/database/store';
import type { Job, Route } from '../platform/doors';
import type { Accounts } from '../modules/accounts';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [];

export const reactions: Reaction[] = [];

export const jobs = (_services: Services): Job[] => [];
