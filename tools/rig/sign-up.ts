import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { confirmEmail, createAccount, signUpWithEmail } from '@synchronia/domain';
import PostalMime from 'postal-mime';
import { answerOf, type ApiClient } from './api-client';
import type { Installation } from './start-command';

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
  const waiting = new Set(shoppers.map(({ login }) => login.email));
  const outbox = join(settings.DATA_DIR ?? '', 'outbox');
  const names = (await readdir(outbox)).filter((name) => name.endsWith('.eml'));
  for (const name of names.sort().reverse()) {
    const { to, text = '' } = await PostalMime.parse(await readFile(join(outbox, name)));
    const token = /#(\S+)/.exec(text)?.[1];
    if (token && waiting.delete(to?.[0]?.address ?? '')) {
      await answerOf(api.call(confirmEmail, { body: { token } }));
    }
    if (!waiting.size) return shoppers;
  }
  throw new Error(`No confirmation mail came for ${waiting.size} of ${count} shoppers.`);
}
