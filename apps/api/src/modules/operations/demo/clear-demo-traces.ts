import type { Store } from '../../../platform/database/store';
import { DEMO_LOGIN, findUser, forgetBlocks, resetDemoProfile } from '../../accounts';
import { forgetReviews } from '../../social';
import { readDemoContent } from './demo-content';
import { TRACES_KEPT_MS } from './demo-friends';

/** Visitors share the demo account, so the reviews, blocks and words that one leaves do not last. */
export async function clearDemoTraces(store: Store) {
  const user = await findUser(store, { email: DEMO_LOGIN.email });
  if (!user?.isDemo) return;
  const before = new Date(+store.clock() - TRACES_KEPT_MS);
  await forgetReviews(store, user.id, before);
  await forgetBlocks(store, user.id, before);
  const { people } = await readDemoContent();
  const { username, profession, about } =
    people.find(({ handle }) => DEMO_LOGIN.email.startsWith(`${handle}@`)) ?? {};
  await resetDemoProfile(store, user.id, { username, profession, about });
}
