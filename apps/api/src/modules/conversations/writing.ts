import { conversationLimits, cutText, type MessageDraft } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import { inTransaction, lockName, type Store } from '../../platform/database/store';
import { forbidden, invalidInput, notFound, tooManyRequests } from '../../platform/errors';
import { assertConfirmed, isReachable } from '../accounts';
import { notify, takeBack } from '../notifications';
import { readCards } from './cards';
import { selectMessages } from './history';
import { lockConversations, requirePlace, tell } from './readers';

const MINUTE_MS = 60_000;
const QUOTED_LENGTH = 200;

/**
 * Writers take turns on the conversation's row, so positions have no gap and are committed in
 * order: whoever can read a message can read all before it.
 */
export async function writeMessage(
  outer: Store,
  actor: Shopper,
  conversationId: string,
  { clientId, text = '', dealId, groupId }: MessageDraft,
  { isLimited = false } = {},
) {
  if (dealId && groupId) throw invalidInput({ groupId: (say) => say.conversations.oneCard });
  const cardId = dealId || groupId || null;
  if (!text && !cardId) throw invalidInput({ text: (say) => say.conversations.empty });
  const card = { cardId, cardKind: cardId ? (dealId ? 'deal' : 'group') : null } as const;

  return inTransaction(outer, async (store) => {
    const { db } = store;
    const key = { conversationId, senderId: actor.id, clientId };
    const stored = selectMessages(store).where((message) => message.and(key));
    if (isLimited) await lockName(db, `messages of ${actor.id}`);
    await lockConversations(store, [conversationId]);
    const { refusal, headline } = await requirePlace(store, actor.id, conversationId);
    const earlier = await stored.executeTakeFirst();
    if (earlier) return earlier;

    if (refusal) throw forbidden(refusal, (say) => say.conversations.refusals[refusal]);
    await assertConfirmed(store, actor);
    if (isLimited) await assertWithinRate(store, actor);
    const offer = (await readCards(store, actor.id, store.publicUrl, [card]))(card)?.offer;
    if (cardId && !offer)
      throw notFound((say) => (dealId ? say.dealNotFound : say.groups.groupNotFound));

    const { lastPosition: position } = await db
      .updateTable('conversations')
      .set({ lastPosition: sql`last_position + 1` })
      .where('id', '=', conversationId)
      .returning('lastPosition')
      .executeTakeFirstOrThrow();
    await db
      .insertInto('messages')
      .values({ ...key, ...card, position, text, createdAt: store.clock() })
      .execute();
    const readerIds = await deliver(store, actor, conversationId, position);

    const said = cutText(text || offer?.headline || '', QUOTED_LENGTH);
    const details = { conversationId, headline: headline ?? '' };
    await takeBack(store, 'message', readerIds, { conversationId });
    await notify(
      store,
      'message',
      readerIds.map((userId) => ({ userId, personId: actor.id, said, details })),
    );
    return stored.executeTakeFirstOrThrow();
  });
}

async function assertWithinRate({ db, clock }: Store, actor: Shopper) {
  const limit = conversationLimits.messagesPerMinute;
  const now = +clock();
  const oldest = await db
    .selectFrom('messages')
    .select('createdAt')
    .where('senderId', '=', actor.id)
    .where('createdAt', '>', new Date(now - MINUTE_MS))
    .orderBy('createdAt', 'desc')
    .offset(limit - 1)
    .limit(1)
    .executeTakeFirst();
  if (!oldest) return;
  throw tooManyRequests(+oldest.createdAt + MINUTE_MS - now, (say) =>
    say.conversations.tooMany(limit),
  );
}

/** Moves the conversation up the list of each member who can read the writer. Resolves to the others' ids. */
async function deliver(store: Store, actor: Shopper, conversationId: string, position: number) {
  const places = await store.db
    .updateTable('conversationMembers')
    .from('users')
    .set({
      activeAt: store.clock(),
      // Writing is not reading: what was written offline may arrive after messages not yet seen.
      readPosition: sql`case when user_id = ${actor.id} and read_position = ${position - 1}
        then ${position} else read_position end`,
    })
    .whereRef('users.id', '=', 'userId')
    .where('conversationId', '=', conversationId)
    .where('isPresent', '=', true)
    .where(isReachable(store, actor.id))
    .returning(['conversationId', 'userId'])
    .execute();
  await tell(store, places);
  return places.map(({ userId }) => userId).filter((userId) => userId !== actor.id);
}
