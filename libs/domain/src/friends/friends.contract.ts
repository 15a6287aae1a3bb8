import { defineContract } from '../contracts/contract';

const schemas = () => import('./friends.schemas');

export const addFriend = defineContract({
  method: 'PUT',
  path: '/api/v1/friends/{userId}',
  feature: 'friends',
  summary:
    'Asks to be friends, or accepts their request. Harmless to repeat. Someone who hides from community can be asked only by a fellow member, or with the code of their `link`. 403: `confirm-email`. 429 past 50 requests a day.',
  schemas: async () => (await schemas()).addFriend,
});

export const removeFriend = defineContract({
  method: 'DELETE',
  path: '/api/v1/friends/{userId}',
  feature: 'friends',
  summary:
    'Withdraws a request, declines one, or ends a friendship. Harmless to repeat. Whoever is declined is not told, and their requests are not shown for 30 days.',
  schemas: async () => (await schemas()).forPerson,
});

export const getFriendship = defineContract({
  method: 'GET',
  path: '/api/v1/friends/{userId}',
  feature: 'friends',
  summary: 'Where the caller stands with this person.',
  schemas: async () => (await schemas()).forPerson,
});

export const listFriends = defineContract({
  method: 'GET',
  path: '/api/v1/friends',
  feature: 'friends',
  summary: "The caller's friends, or the requests that they got or sent. Newest first.",
  schemas: async () => (await schemas()).listFriends,
});

export const makeFriendLink = defineContract({
  method: 'PUT',
  path: '/api/v1/me/friend-link',
  feature: 'friends',
  summary: "The code of the caller's personal link. It stays the same until it is removed.",
  schemas: async () => (await schemas()).makeFriendLink,
});

export const removeFriendLink = defineContract({
  method: 'DELETE',
  path: '/api/v1/me/friend-link',
  feature: 'friends',
  summary: "Stops the caller's personal link from working. The next one has a new code.",
  schemas: async () => (await schemas()).removeFriendLink,
});

export const openFriendLink = defineContract({
  method: 'GET',
  path: '/api/v1/friend-links/{code}',
  feature: 'friends',
  summary: 'Whose personal link this is.',
  schemas: async () => (await schemas()).openFriendLink,
});
