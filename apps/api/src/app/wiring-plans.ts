import type { Reaction } from '../platform/database/store';
import type { Job, Route } from '../platform/doors';
import type { Accounts } from '../modules/accounts';
import { followPlans } from '../modules/redemption';
import { OFTEN_MS } from '../platform/scheduler';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [];

export const reactions: Reaction[] = [];

export const jobs = ({ settings: { features }, store }: Services): Job[] =>
  features.includes('groups') && features.includes('friends')
    ? [{ name: 'follow-plans', everyMs: OFTEN_MS, run: (signal) => followPlans(store, signal) }]
    : [];
