import { createECDH, randomBytes } from 'node:crypto';
import { getGroup, makeFriendLink, savePushSubscription } from '@synchronia/domain';
import { joinNamed, openWith, send } from './conversation-steps';
import { addCrowd } from './crowd';
import { makeFriends } from './friend-steps';
import { addGroupDeal, HOUR_MS, start } from './group-steps';

/** Values by field name that every call of the feature `friends` takes. The host is never reached. */
export const meetingValues = (nowMs = Date.now()) => ({
  meetAt: new Date(nowMs + 48 * HOUR_MS).toISOString(),
  endpoint: `https://push.invalid/${randomBytes(8).toString('hex')}`,
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: randomBytes(16).toString('base64url'),
  // A message is text or one card.
  groupId: '',
  senderId: '',
});

export const PRIVATE_WORDS = 'Only between us';

/** Gives a shopper a friend, a plan with them, words in both conversations, a link, a device and a digest. */
export async function addCompany(server, shopper) {
  const [friend] = await addCrowd(server, 1);
  await makeFriends(shopper, friend);
  const deal = await addGroupDeal(server.db, { participants: 4 });
  const { group } = await start(shopper, deal, {
    named: true,
    audience: 'friends',
    note: PRIVATE_WORDS,
  });
  await joinNamed(friend, group);
  const pairId = (await openWith(shopper, friend)).conversation._id;
  for (const id of [pairId, group.conversationId]) await send(friend, id, PRIVATE_WORDS);
  const values = meetingValues();
  const { endpoint, p256dh, auth } = values;
  await shopper.call(savePushSubscription, { body: { endpoint, keys: { p256dh, auth } } });
  const details = JSON.stringify({ count: 2, businessId: '', dealIds: [deal.id] });
  const digest = await server.db
    .insertInto('notifications')
    .values({
      userId: shopper._id,
      kind: 'new-deals',
      dealId: deal.id,
      details,
      createdAt: new Date(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { takenSeats } = (await shopper.call(getGroup, { params: { id: group._id } })).body.group;
  const { code } = (await shopper.call(makeFriendLink)).body;
  return {
    friend,
    pairId,
    group,
    digestId: digest.id,
    values: { ...values, code, seatId: takenSeats[1]._id },
  };
}
