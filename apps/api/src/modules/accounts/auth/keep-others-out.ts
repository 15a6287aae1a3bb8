import type { Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import type { Callers } from '../../../platform/doors';
import { readUserAgent } from '../../../platform/http/user-agent';
import { assertNotDemo, getUser } from '../users';
import { mailPasswordChange } from './account-mails';
import type { Accounts } from './create-identity';
import { type Source, trustSource } from './guess-limits';
import { assertUncommonPassword } from './identity';
import { sessionsRepository } from './sessions';

const assertOwnAccount = async (store: Store, { id }: Shopper) =>
  assertNotDemo(await getUser(store, id), (say) => say.app.profile.demoSecurity);

export async function replacePassword(
  accounts: Accounts,
  { actor, caller }: Callers['member'],
  { password, newPassword }: { password?: string; newPassword: string },
  from: Source,
) {
  const { identity, store } = accounts;
  await assertOwnAccount(store, actor);
  await assertUncommonPassword(newPassword, 'newPassword');
  try {
    await identity.assertRecentProof(caller, password);
  } catch (error) {
    // Sent again after its answer was lost, it finds the new password in place.
    await identity.assertRecentProof(caller, newPassword).catch(() => Promise.reject(error));
    return { isChanged: false, isSignedOut: false };
  }
  await identity.setPassword(caller, newPassword);
  await mailPasswordChange(accounts, actor.language, caller);
  if (identity.builtIn) await trustSource(store, caller, from);
  return { isChanged: true, isSignedOut: !identity.builtIn };
}

export async function findSessions(store: Store, { actor, caller }: Callers['member']) {
  // The demo's other sessions are strangers'.
  const { isDemo } = await getUser(store, actor.id);
  const all = (await sessionsRepository(store).list(caller)).map(
    ({ id, userAgent, createdAt }) => ({
      _id: id,
      ...readUserAgent(userAgent),
      createdAt: createdAt.toISOString(),
      isCurrent: id === caller.sessionId,
    }),
  );
  return all.filter(({ isCurrent }) => isCurrent || !isDemo);
}

export async function signOutOne(
  store: Store,
  { actor, caller }: Callers['member'],
  sessionId: string,
) {
  await assertOwnAccount(store, actor);
  await sessionsRepository(store).endOne(caller.uid, sessionId);
}

export async function signOutEverywhere(
  { store, identity }: Accounts,
  { actor, caller }: Callers['member'],
) {
  await assertOwnAccount(store, actor);
  await identity.endAllSessions(caller.uid);
}
