import { randomUUID } from 'node:crypto';
import { confirmEmail, createAccount, signUpWithEmail } from '@synchronia/domain';
import { answerOf, type ApiClient } from '../server/api-client';
import type { Installation } from '../server/install';
import { awaitMail, linkIn } from '../server/outbox';

export interface Shopper {
  id: string;
  uid: string;
  token: string;
  login: { email: string; password: string };
}

export async function signUp({ call }: ApiClient, count: number) {
  const shoppers: Shopper[] = [];
  while (shoppers.length < count) {
    const name = `Shopper ${shoppers.length + 1}`;
    const login = { email: `${randomUUID()}@example.com`, password: randomUUID() };
    const { token, user } = await answerOf(call(signUpWithEmail, { body: { name, ...login } }));
    const profile = { uid: user.id, username: name, profession: '', about: '', city: '' };
    const { _id } = await answerOf(call(createAccount, { body: profile }, token));
    shoppers.push({ id: _id, uid: user.id, token, login });
  }
  return shoppers;
}

/** Shoppers who have opened their mailed link, as reviews and limited stock need. */
export async function signUpConfirmed({ settings }: Installation, api: ApiClient, count: number) {
  const shoppers = await signUp(api, count);
  for (const { login } of shoppers) {
    const token = linkIn(await awaitMail(settings.DATA_DIR, login.email)).hash.slice(1);
    await answerOf(api.call(confirmEmail, { body: { token } }));
  }
  return shoppers;
}
