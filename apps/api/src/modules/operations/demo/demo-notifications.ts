import type { Store } from '../../../platform/database/store';
import { DEMO_LOGIN } from '../../accounts';
import { notify, welcome } from '../../notifications';
import type { DemoDeal, DemoUser } from './demo.repository';

const HOUR_MS = 3_600_000;
const WELCOME_HOURS_AGO = 96;
const PRICE_DROPS = [
  { ref: 'choma-1', hoursAgo: 2, byShillings: 300 },
  { ref: 'safari-2', hoursAgo: 27, byShillings: 500 },
  { ref: 'spa-1', hoursAgo: 55, byShillings: 400 },
];

/** The demo account's welcome, and drops to today's price on a few of its favourites. */
export async function addDemoNotifications(store: Store, users: DemoUser[], deals: DemoDeal[]) {
  const user = users.find(({ email }) => email === DEMO_LOGIN.email);
  if (!user) return;
  const earlier = (hours: number) => ({
    ...store,
    clock: () => new Date(+store.clock() - hours * HOUR_MS),
  });

  await welcome(earlier(WELCOME_HOURS_AGO), { userId: user.id });
  for (const { ref, hoursAgo, byShillings } of PRICE_DROPS) {
    const deal = deals.find((candidate) => candidate.ref === ref && candidate.city === user.city);
    if (!deal) throw new Error(`The demo has no deal "${ref}" in ${user.city}.`);
    const { id: dealId, pricePerParticipant: to, participants } = deal;
    const details = { from: to + byShillings, to, participants };
    await notify(earlier(hoursAgo), 'price-drop', [{ userId: user.id, dealId, details }]);
  }
}
