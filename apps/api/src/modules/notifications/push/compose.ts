import { createHash } from 'node:crypto';
import { cutText, type Language, pathTo, paths, type PushPayload } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import { wordsFor } from '../../../platform/errors';
import { type NotificationKind, type Subject, wordNotification } from '../kinds';
import type { Burst } from './queue';
import { SWITCH_OF, wakingHours } from './rules';
import { findSwitchedOff } from './subscriptions';

/** Those of these that the user's list still shows as unread. A later module knows which. */
export type FindUnread = (
  store: Store,
  userId: string,
  ids: string[],
) => Promise<
  { id: string; kind: NotificationKind; details: object; createdAt: Date; subject: Subject }[]
>;

// JSON spends at most 6 bytes on a code point, so these leave 870 of a payload's 3,993 for the rest.
const [TITLE_LENGTH, BODY_LENGTH] = [120, 400];

function shorten(text: string, maxLength: number) {
  return cutText(text, maxLength) === text ? text : `${cutText(text, maxLength - 1)}…`;
}

/** What a burst says now, in its reader's language. Undefined when none of it is news any more. */
export async function composePush(
  store: Store,
  findUnread: FindUnread,
  { subscriptionId, topic, isAlert, pushes }: Burst,
  { userId, uid, language }: { userId: string; uid: string; language: Language },
) {
  const [now, say] = [store.clock(), wordsFor(language)];
  const ids = pushes.map(({ notificationId }) => notificationId);
  const unread = new Map((await findUnread(store, userId, ids)).map((row) => [row.id, row]));
  const switchedOff = await findSwitchedOff(store, userId);

  const news = pushes.toReversed().flatMap(({ notificationId, said, expiresAt }) => {
    const row = unread.get(notificationId);
    if (!row || expiresAt <= now || switchedOff.some((off) => off === SWITCH_OF[row.kind]))
      return [];
    const worded = wordNotification(say, row, { ...row.subject, said: said || row.subject.said });
    return { ...worded, link: pathTo(worded.target), createdAt: row.createdAt, expiresAt };
  });
  const [newest] = news;
  if (!newest) return undefined;

  const { title, content, link } =
    isAlert && news.length > 1
      ? {
          title: say.push.alerts(news.length),
          content: news.map((one) => one.title).join('\n'),
          link: paths.notifications,
        }
      : newest;
  const payload: PushPayload = {
    ...{ to: uid, link, tag: topic, language, createdAt: newest.createdAt.toISOString() },
    title: shorten(title, TITLE_LENGTH),
    body: shorten(content, BODY_LENGTH),
  };
  // A phone that is off until the night must not be handed an alert then.
  const usefulUntil = Math.min(+newest.expiresAt, isAlert ? +wakingHours(now).until : Infinity);
  return {
    payload: JSON.stringify(payload),
    TTL: Math.max(1, Math.floor((usefulUntil - +now) / 1000)),
    urgency: isAlert ? ('normal' as const) : ('high' as const),
    // The push service reads this, and must not learn that two devices share a conversation.
    topic: createHash('sha256').update(`${subscriptionId} ${topic}`).digest('hex').slice(0, 32),
  };
}
