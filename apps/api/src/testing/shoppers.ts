import { randomUUID } from 'node:crypto';
import { createAccount, signUpWithEmail } from '@synchronia/domain';

export const PASSWORD = 'mango season in Malindi';

/** Signs up through the API. The result is the account, with `call` to make calls as its owner. */
export async function signUpShopper(server, profile = {}) {
  const { username = 'Wanjiru', email = `${randomUUID()}@example.com` } = profile;
  const body = { name: username, email, password: PASSWORD };
  const { token, user } = (await server.call(signUpWithEmail, { body })).body;
  const call = (contract, request = {}) => server.call(contract, request, token);
  const account = await call(createAccount, { body: { uid: user.id, username, ...profile } });
  return { ...account.body, token, call };
}
