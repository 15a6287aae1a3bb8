import type { Command } from 'commander';
import type { Accounts } from '../modules/accounts';
import { businessMerged } from '../modules/catalogue';
import { figuresRoutes, mailWeeklyFigures, moveWeeklyMail } from '../modules/partner';
import { tillRoutes } from '../modules/redemption';
import type { Reaction } from '../platform/database/store';
import type { CommandContext, Job, Route } from '../platform/doors';
import type { Services } from '../platform/services';

export const routes: ((route: Route, services: Accounts) => void)[] = [tillRoutes, figuresRoutes];
export const reactions: Reaction[] = [businessMerged.on(moveWeeklyMail)];
export const jobs: (services: Services) => Job[] = ({ store, settings }) =>
  settings.features.includes('backoffice')
    ? [
        {
          name: 'mail-weekly-figures',
          everyMs: 900_000,
          run: (signal) => mailWeeklyFigures(store, signal),
        },
      ]
    : [];
export const commands: ((program: Command, context: CommandContext) => void)[] = [];
