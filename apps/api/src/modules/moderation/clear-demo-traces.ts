import type { Store } from '../../platform/database/store';
import { readDemoContent } from '../operations/demo/demo-content';
import { DEMO_LOGIN } from '../operations/demo/demo-login';

const KEPT_MS = 3_600_000;

/** Visitors share the demo account, so the reviews, blocks and words that one leaves do not last. */
export async function clearDemoTraces({ db, clock }: Store) {
  const demoAccount = db
    .selectFrom('users')
    .select('id')
    .where('email', '=', DEMO_LOGIN.email)
    .where('isDemo', '=', true);
  for (const table of ['reviews', 'blocks'] as const) {
    await db
      .deleteFrom(table)
      .where('userId', 'in', demoAccount)
      .where('createdAt', '<', new Date(+clock() - KEPT_MS))
      .execute();
  }
  if (!(await demoAccount.executeTakeFirst())) return;
  const { people } = await readDemoContent();
  const { username, profession, about } =
    people.find(({ handle }) => DEMO_LOGIN.email.startsWith(`${handle}@`)) ?? {};
  await db
    .updateTable('users')
    .set({ username, profession, about })
    .where('id', 'in', demoAccount)
    .execute();
}
