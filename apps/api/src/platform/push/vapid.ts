import type { DeviceSubscription } from '@synchronia/domain';
import type { RequestOptions, VapidKeys } from 'web-push';
import type { Store } from '../database/store';
import type { Services } from '../services';
import type { Settings } from '../settings';
import type { PushRequest } from './push-services';

/** Made once, and the same for servers that race. Never kept in memory, since a restore replaces it. */
export async function loadPushKeys(store: Store): Promise<VapidKeys> {
  const { db } = store;
  const read = db.selectFrom('pushKeys').select(['publicKey', 'privateKey']);
  const stored = await read.executeTakeFirst();
  if (stored) return stored;
  const { generateVAPIDKeys } = await import('web-push');
  await db
    .insertInto('pushKeys')
    .values(generateVAPIDKeys())
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return read.executeTakeFirstOrThrow();
}

/** Whom a push service may contact. It refuses an http address. */
export function vapidSubject({ publicUrl, operatorEmail, contactEmail }: Settings) {
  const { protocol, hostname, origin } = new URL(publicUrl);
  if (protocol === 'https:' && hostname !== 'localhost') return origin;
  return `mailto:${operatorEmail ?? contactEmail ?? 'operator@example.com'}`;
}

/** Encrypts the payload for one browser, and signs the request. */
export async function sealPush(
  subscription: DeviceSubscription,
  payload: string,
  options: RequestOptions,
): Promise<PushRequest> {
  const { generateRequestDetails } = await import('web-push');
  const { endpoint, headers, body } = generateRequestDetails(subscription, payload, options);
  return { endpoint, headers, body: new Uint8Array(body) };
}

/** The half that a browser subscribes with. */
export const publicPushKey = async ({ settings, store }: Pick<Services, 'settings' | 'store'>) =>
  settings.features.includes('friends') ? (await loadPushKeys(store)).publicKey : undefined;
