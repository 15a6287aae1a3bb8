import type { Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { DEMO_LOGIN, findUser, isReachable } from '../../accounts';
import { isOnOffer } from '../../catalogue';
import { forgetConversations, markRead, openPair, writeMessage } from '../../conversations';
import { addFriends, befriend, forgetFriends, friendshipWith } from '../../friends';
import { forgetNotes, openGroup, takeSeat } from '../../redemption';
import { selectDemoDeals } from './demo-activity';
import { type DemoContent, readDemoContent } from './demo-content';
import { conversationOf, demoMeetAt, inDemoTurn } from './demo-groups';

const FRIENDS = ['wanjiru', 'otieno', 'halima', 'kiprono', 'mwende'];
const ASKERS = ['baraka', 'akinyi'];
const PLAN = { ref: 'puzzles-3', starter: 'wanjiru', guests: ['otieno', 'halima', 'demo'] };
const PLAN_NOTE = 'Our table is the one by the window.';
const UNREAD = ['otieno', 'plan'];
const CLIENT_ID = 'demo-line-';
const MINUTES_BETWEEN_LINES = 7;
export const TRACES_KEPT_MS = 3_600_000;

type Cast = Map<string, Shopper>;
type Stage = { cast: Cast; amani: Shopper; deals: Awaited<ReturnType<typeof findDeals>> };

const findDeals = (store: Store, city: string) =>
  selectDemoDeals(store).where('city', '=', city).where(isOnOffer(store)).execute();

/** By handle. It leaves out whoever is disabled, or blocked by a visitor just now. */
async function findCast(store: Store, viewerId: string): Promise<Cast> {
  const users = await store.db
    .selectFrom('users')
    .select(['id', 'uid'])
    .where('isDemo', '=', true)
    .where(isReachable(store, viewerId))
    .execute();
  return new Map(
    users.map(({ id, uid }) => [uid.replace('demo-', ''), { kind: 'shopper', id, language: 'en' }]),
  );
}

/**
 * Gives the demo account its friends, requests, plan and conversations, by the ordinary rules.
 * Visitors share it, so what one of them did with these is undone after an hour.
 */
export const keepDemoFriends = (services: Pick<Services, 'settings' | 'store'>) =>
  inDemoTurn(services.store, async (store) => {
    const user = await findUser(store, { email: DEMO_LOGIN.email });
    const cast = user?.isDemo ? await findCast(store, user.id) : undefined;
    const amani = cast?.get('demo');
    if (!user || !cast || !amani) return;
    const idsOf = (handles: string[]) => handles.flatMap((handle) => cast.get(handle)?.id ?? []);
    const before = new Date(+store.clock() - TRACES_KEPT_MS);
    await forgetFriends(store, amani.id, before, idsOf(FRIENDS), idsOf(ASKERS));
    await forgetConversations(store, amani.id, before, CLIENT_ID);
    await forgetNotes(store, amani.id, before);

    const { chats } = await readDemoContent();
    const stage = { cast, amani, deals: await findDeals(store, user.city) };
    for (const id of idsOf(FRIENDS)) await addFriends(store, [[amani.id, id]]);
    for (const asker of ASKERS.flatMap((handle) => cast.get(handle) ?? []))
      if ((await friendshipWith(store, asker.id, amani.id)) === 'none')
        await befriend(store, asker, amani.id);
    for (const handle of FRIENDS) {
      const friend = cast.get(handle);
      if (friend && chats.some((line) => line.with === handle))
        await play(store, stage, chats, handle, await openPair(store, amani, friend.id));
    }
    const groupId =
      services.settings.features.includes('groups') && (await startPlan(store, stage));
    if (groupId) await play(store, stage, chats, 'plan', await conversationOf(store, groupId));
  });

/** Resolves to the new group's id. There is none while any of its people sits in one of that deal. */
async function startPlan(store: Store, { cast, deals }: Stage) {
  const deal = deals.find(({ ref }) => ref === PLAN.ref);
  const people = [PLAN.starter, ...PLAN.guests].flatMap((handle) => cast.get(handle) ?? []);
  const [starter, ...guests] = people;
  if (!deal || deal.pausedAt || deal.stock !== null || !starter) return undefined;
  if (guests.length < PLAN.guests.length || deal.participants <= people.length) return undefined;
  const seated = await store.db
    .selectFrom('groupMembers')
    .select('userId')
    .where((seat) => seat.and({ dealId: deal.id, isOpen: true }))
    .where(
      'userId',
      'in',
      people.map(({ id }) => id),
    )
    .execute();
  if (seated.length) return undefined;
  await addFriends(
    store,
    guests.map(({ id }) => [starter.id, id]),
  );
  const meetAt = demoMeetAt(store, deal.valid, 2, 19);
  const plan = { meetAt, note: PLAN_NOTE, audience: 'friends', isNamed: true } as const;
  const groupId = await openGroup(store, starter, deal.id, undefined, plan);
  for (const guest of guests) await takeSeat(store, guest, groupId, true);
  return groupId;
}

/** Writes one conversation's lines as if over the last hours. A line that is there is not written again. */
async function play(
  store: Store,
  stage: Stage,
  chats: DemoContent['chats'],
  name: string,
  id: string,
) {
  for (const [index, line] of chats.entries()) {
    const writer = stage.cast.get(line.from);
    const dealId = stage.deals.find(({ ref }) => ref === line.card)?.id;
    if (line.with !== name || !writer || !(line.text || dealId)) continue;
    const at = new Date(+store.clock() - (chats.length - index) * MINUTES_BETWEEN_LINES * 60_000);
    const draft = { clientId: CLIENT_ID + index, text: line.text, dealId };
    await writeMessage({ ...store, clock: () => at }, writer, id, draft);
  }
  if (!UNREAD.includes(name)) await markRead(store, stage.amani, id);
}
