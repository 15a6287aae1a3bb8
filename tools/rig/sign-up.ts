import { randomUUID } from 'node:crypto';
import { createAccount, signUpWithEmail } from '@synchronia/domain';
import { answerOf, type ApiClient } from './api-client';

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
