import { nairobiDay, type PushSwitch, startOfNairobiDay } from '@synchronia/domain';
import type { NotificationDetails, NotificationKind } from '../kinds';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const [MORNING_MS, NIGHT_MS] = [7 * HOUR_MS, 21 * HOUR_MS];
/** Time for someone who has the conversation open to read it, which takes the push back. */
const MESSAGE_DELAY_MS = 2000;

/** Null for a kind that is never pushed. */
export const SWITCH_OF: Record<NotificationKind, PushSwitch | null> = {
  welcome: null,
  'review-reply': null,
  'plan-over': null,
  'plan-reminder': 'reminder',
  'plan-moved': 'reminder',
  'plan-removed': 'reminder',
  'group-complete': 'group',
  'group-expired': 'group',
  message: 'message',
  'friend-request': 'friend-request',
  'friend-accepted': 'friend-request',
  'deal-withdrawn': 'withdrawal',
  'price-drop': 'alerts',
  'deal-ending': 'alerts',
  'new-deals': 'alerts',
  'business-update': 'alerts',
};

const USEFUL_FOR_MS: Record<PushSwitch, number> = {
  group: 3 * DAY_MS,
  message: DAY_MS,
  reminder: DAY_MS,
  'friend-request': 7 * DAY_MS,
  withdrawal: 7 * DAY_MS,
  alerts: DAY_MS,
};

/** The least time between two pushes on one topic to one device. It outlasts a try. */
export const gapMs = (isAlert: boolean) => (isAlert ? HOUR_MS / 4 : 15_000);

/** The rest of this day in Nairobi or, at night, the whole of the next. */
export function wakingHours(now: Date) {
  const midnight = +startOfNairobiDay(nairobiDay(new Date(+now + DAY_MS - NIGHT_MS)));
  return {
    from: new Date(Math.max(+now, midnight + MORNING_MS)),
    until: new Date(midnight + NIGHT_MS),
  };
}

type Facts = Partial<
  Record<'conversationId' | 'groupId' | 'voucherId' | 'id' | 'meetAt' | 'endsAt', unknown>
>;

/** When a notification is pushed, until when that is of use, and what it collapses with. */
export function timingOf<Kind extends NotificationKind>(
  kind: Kind,
  pushSwitch: PushSwitch,
  details: NotificationDetails[Kind],
  now: Date,
) {
  const { conversationId, groupId, voucherId, id, meetAt, endsAt } = details as Facts;
  const about = conversationId ?? groupId ?? voucherId ?? id;
  const isAlert = pushSwitch === 'alerts';
  const deadline = meetAt ?? endsAt;
  const delayMs = pushSwitch === 'message' ? MESSAGE_DELAY_MS : 0;
  return {
    isAlert,
    topic: isAlert ? pushSwitch : about ? `${pushSwitch} ${String(about)}` : kind,
    dueAt: isAlert ? wakingHours(now).from : new Date(+now + delayMs),
    expiresAt: new Date(typeof deadline === 'string' ? deadline : +now + USEFUL_FOR_MS[pushSwitch]),
  };
}
