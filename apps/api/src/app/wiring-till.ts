import type { Command } from 'commander';
import type { Accounts } from '../modules/accounts';
import { tillRoutes } from '../modules/partner';
import type { Reaction } from '../platform/database/store';
import type { CommandContext, Job, Route } from '../platform/doors';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [tillRoutes];
export const reactions: Reaction[] = [];
export const jobs: (services: Services) => Job[] = () => [];
export const commands: ((program: Command, context: CommandContext) => void)[] = [];
