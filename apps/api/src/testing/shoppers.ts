import { randomUUID } from 'node:crypto';
import { createAccount, signUpWithEmail } from '@synchronia/domain';
import { hashPassword } from 'better-auth/crypto';
import { addIdentities } from './crowd';

export const PASSWORD = 'mango season in Malindi';
let passwordHash;

/**
 * Signs up through the API. The result is the account, with `call` to make calls as its owner.
 * Its email is confirmed, unless `profile` has `isConfirmed: false` or the server is a process.
 */
export async function signUpShopper(server, profile = {}) {
  const { username = 'Wanjiru', email = `${randomUUID()}@example.com` } = profile;
  const body = { name: username, email, password: PASSWORD };
  const { token, user } = (await server.call(signUpWithEmail, { body })).body;
  return openAccount(server, { uid: user.id, token }, profile);
}

/** The same shopper for tests that are not about signing up, without 0.2 s of hashing each. */
export async function addShopper(server, profile = {}) {
  const [identity] = await addIdentities(server, 1, profile);
  const { uid } = identity;
  const password = await (passwordHash ??= hashPassword(PASSWORD));
  const login = { id: uid, userId: uid, accountId: uid, providerId: 'credential', password };
  const times = { createdAt: new Date(), updatedAt: new Date() };
  await server.db
    .insertInto('authAccounts')
    .values({ ...login, ...times })
    .execute();
  return openAccount(server, identity, profile);
}

async function openAccount(server, { uid, token }, { isConfirmed = true, ...profile }) {
  const call = (contract, request = {}) => server.call(contract, request, token);
  const account = await call(createAccount, { body: { uid, username: 'Wanjiru', ...profile } });
  if (!isConfirmed || !server.db) return { ...account.body, token, call };
  await server.db.updateTable('users').set({ isVerified: true }).where('uid', '=', uid).execute();
  return { ...account.body, isVerified: true, token, call };
}
