import type { Command } from 'commander';
import type { Accounts } from '../modules/accounts';
import { endPausesOfPastDays } from '../modules/catalogue';
import { mpesaRoutes } from '../modules/partner';
import type { Reaction } from '../platform/database/store';
import type { CommandContext, Job, Route } from '../platform/doors';
import { OFTEN_MS } from '../platform/scheduler';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [mpesaRoutes];
export const reactions: Reaction[] = [];
export const jobs: (services: Services) => Job[] = ({ store }) => [
  { name: 'end-pauses', everyMs: OFTEN_MS, run: () => endPausesOfPastDays(store) },
];
export const commands: ((program: Command, context: CommandContext) => void)[] = [];
