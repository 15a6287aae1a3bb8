import type { Credentials } from '@synchronia/domain';
import type { Actor, Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { conflict, forbidden, invalid } from '../../../platform/errors';
import { eraseAccount } from '../profile/erase-account';
import { DEMO_LOGIN, findDemoLogin, getUser } from '../users';
import { mailConfirmation, mailPasswordChange } from './account-mails';
import { attemptsAt } from './attempts';
import type { Accounts } from './create-identity';
import { admitGuess, forgiveAddress, type Source, trustSource } from './guess-limits';
import { hashOf } from './identity';

function builtIn({ identity }: Accounts) {
  if (identity.builtIn) return identity.builtIn;
  throw forbidden('other-provider', (say) => say.otherProvider);
}

export async function signUp(
  accounts: Accounts,
  login: Credentials & { name: string },
  from: Source,
) {
  const session = await builtIn(accounts).signUp(login, from.userAgent);
  // Resets that were asked for before the login existed sent no link that works.
  await attemptsAt(accounts.store, 'reset-mail', login.email).forgive();
  await trustSource(accounts.store, session.caller, from);
  return session;
}

export async function signIn(accounts: Accounts, login: Credentials, from: Source) {
  const { settings, store } = accounts;
  // The demo's password is public, so a limit would only let one visitor lock out the rest.
  const isDemo = login.email === DEMO_LOGIN.email && (await findDemoLogin(store));
  const forgive =
    settings.rateLimit && !isDemo ? await admitGuess(store, login.email, from) : undefined;
  const session = await builtIn(accounts).signIn(login, from.userAgent);
  await forgive?.();
  if (!isDemo) await trustSource(store, session.caller, from);
  return session;
}

export async function askForReset(accounts: Accounts, { language }: Actor, email: string) {
  // A link outlasts the count, so whoever used it up has left the owner links that work.
  if (accounts.settings.rateLimit)
    await attemptsAt(accounts.store, 'reset-mail', email).count((say) => say.resetLinksSent);
  await builtIn(accounts).sendResetLink(email, language);
}

export async function resetByLink(
  accounts: Accounts,
  actor: Actor,
  { token, password }: { token: string; password: string },
  from: Source,
) {
  const owner = await builtIn(accounts).resetPassword(token, password);
  await mailPasswordChange(accounts, actor.language, owner);
  // Whoever resets has often just used up their tries.
  await forgiveAddress(accounts.store, owner.email, from);
  await trustSource(accounts.store, owner, from);
}

export async function resendConfirmation(accounts: Accounts, actor: Shopper, returnTo?: string) {
  const { settings, store } = accounts;
  const user = await getUser(store, actor.id);
  if (user.isVerified) throw conflict('confirmed', (say) => say.alreadyConfirmed);
  if (settings.rateLimit) await attemptsAt(store, 'confirmation-mail', user.id).count();
  await mailConfirmation(accounts, actor.language, user, returnTo);
}

/** Whose confirmation link this is. None is spent by reading: a mail scanner may open it first. */
export const accountOfLink = ({ db, clock }: Store, token: string) =>
  db
    .selectFrom('emailConfirmations')
    .innerJoin('users', 'users.id', 'emailConfirmations.userId')
    .select(['uid', 'username', 'email', 'isVerified', 'returnTo'])
    .where('tokenHash', '=', hashOf(token))
    .where('expiresAt', '>', clock())
    .executeTakeFirstOrThrow(() =>
      invalid('invalid-link', (say) => say.app.auth.confirmationLinkInvalid),
    );

/** The mailbox's owner erases an account that a stranger made with it. Resolves to its uid. */
export async function disown(accounts: Accounts, token: string) {
  const { uid, isVerified } = await accountOfLink(accounts.store, token);
  if (isVerified) throw conflict('confirmed', (say) => say.confirmedAccount);
  // The login first: if the profile's links went first, a failure would leave no way to ask again.
  await accounts.identity.remove(uid);
  await eraseAccount(accounts, uid);
  return uid;
}
