import { nairobiDay } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';

export function viewsRepository({ db, clock }: Store) {
  return {
    /** Counts once for each user, deal and day. */
    async record(view: { dealId: string; userId: string }) {
      await db
        .insertInto('dealViews')
        .values({ ...view, day: nairobiDay(clock()) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
  };
}
