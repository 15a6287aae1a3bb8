import { addFriend, blockPerson, listFriends, removeFriend } from '@synchronia/domain';

// Each resolves to the answer's body, whose `code` names a refusal.
export const ask = async (shopper, { _id }, body = undefined) =>
  (await shopper.call(addFriend, { params: { userId: _id }, body })).body;
export const drop = async (shopper, { _id }) =>
  (await shopper.call(removeFriend, { params: { userId: _id } })).body;
export const block = async (shopper, { _id }) =>
  (await shopper.call(blockPerson, { params: { personId: _id } })).body;

export async function makeFriends(one, other) {
  await ask(one, other);
  await ask(other, one);
}

export const friendIdsOf = async (shopper, state = undefined) =>
  (await shopper.call(listFriends, { query: { state } })).body.friends.map(({ _id }) => _id);
