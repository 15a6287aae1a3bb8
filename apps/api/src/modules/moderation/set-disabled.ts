import { inTransaction } from '../../platform/database/store';
import { OperatorError } from '../../platform/errors';
import { announce } from '../../platform/realtime/announcements';
import type { Services } from '../../platform/services';
import { settleDeals } from '../redemption/groups/deal-turn';
import { reportsRepository } from './reports.repository';
import { type UserStanding, userStandingRepository } from './user-standing.repository';

/** Our own mark shuts the user out, so it holds even while the identity provider is away. */
export async function setDisabled(services: Services, user: UserStanding, isDisabled: boolean) {
  await inTransaction(services.store, async (store) => {
    await userStandingRepository(store).setDisabled(user.id, isDisabled);
    if (!isDisabled) return;
    await reportsRepository(store).closeAbout({ kind: 'user', targetId: user.id });
    await announce(store.db, 'sessions', [user.uid]);
  });
  // Frees their seats. Only now, since a deal's turn locks the deal first and the user second.
  if (isDisabled) await settleDeals(services.store);

  // Loaded late, so that no other command waits for the providers' code.
  const { createIdentity } = await import('../accounts/auth/create-identity');
  const identity = await createIdentity(services);
  await identity.setDisabled(user.uid, isDisabled).catch(() => {
    throw new OperatorError(
      `The user is ${isDisabled ? 'disabled' : 'enabled'} here, but the identity provider could not be told. Run the command again.`,
    );
  });
}
