import { randomUUID } from 'node:crypto';
import {
  getConversation,
  joinGroup,
  listConversations,
  listMessages,
  markConversationRead,
  openConversation,
  sendMessage,
} from '@synchronia/domain';
import { addCrowd } from './crowd';
import { makeFriends } from './friend-steps';
import { addGroupDeal, notificationsOf, start } from './group-steps';

// Each resolves to the answer's body, whose `code` names a refusal.
export const openWith = async (shopper, { _id }) =>
  (await shopper.call(openConversation, { body: { userId: _id } })).body;
export const send = async (shopper, id, draft) => {
  const body = { clientId: randomUUID(), ...(typeof draft === 'string' ? { text: draft } : draft) };
  return (await shopper.call(sendMessage, { params: { id }, body })).body;
};
export const history = async (shopper, id, query = undefined) =>
  (await shopper.call(listMessages, { params: { id }, query })).body;
export const view = async (shopper, id) =>
  (await shopper.call(getConversation, { params: { id } })).body;
export const inbox = async (shopper, query = undefined) =>
  (await shopper.call(listConversations, { query })).body;
export const read = async (shopper, id, position = undefined) =>
  (await shopper.call(markConversationRead, { params: { id }, body: { position } })).body;
export const joinNamed = async (shopper, { _id }) =>
  (await shopper.call(joinGroup, { params: { id: _id }, body: { named: true } })).body;

/** Oldest first. */
export const textsOf = async (shopper, id) =>
  (await history(shopper, id)).messages.map(({ text }) => text).reverse();
export const messageNoticesOf = async (shopper) =>
  (await notificationsOf(shopper)).filter(({ notificationType }) => notificationType === 'message');

/** Two friends, and the id of their conversation. */
export async function addPair(server) {
  const [one, other] = await addCrowd(server, 2);
  await makeFriends(one, other);
  return { one, other, id: (await openWith(one, other)).conversation._id };
}

/** A group that has seats to spare, its named members, and the id of its conversation. */
export async function addTable(server, count) {
  const members = await addCrowd(server, count);
  const deal = await addGroupDeal(server.db, { participants: 8, headline: 'Supper' });
  const { group } = await start(members[0], deal, { named: true });
  for (const member of members.slice(1)) await joinNamed(member, group);
  return { members, deal, group, id: group.conversationId };
}
