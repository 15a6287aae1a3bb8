import type { Store } from '../../../platform/database/store';

/** Public by design: it opens only the demo account, and only while the demo is on. */
export const DEMO_LOGIN = { email: 'demo@synchronia.example', password: 'karibu-synchronia' };

export async function findDemoLogin({ db, showDemo }: Store) {
  if (!showDemo) return null;
  const account = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', DEMO_LOGIN.email)
    .where('isDemo', '=', true)
    .where('disabledAt', 'is', null)
    .executeTakeFirst();
  return account ? DEMO_LOGIN : null;
}
