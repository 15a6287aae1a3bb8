import { defineContract } from '../contracts/contract';

const schemas = () => import('./groups.schemas');

export const startGroup = defineContract({
  method: 'POST',
  path: '/api/v1/deals/{dealId}/groups',
  feature: 'groups',
  summary:
    'Starts a group, with the caller in its first seat. One who already sits in an open group of this deal gets that. `meetAt`, `note`, `audience` and `named` need the feature `friends`. 409: `price-changed` when the price each is above `expectedPrice`, `sold-out`, `deal-ended`, `already-claimed`. 403: `confirm-email`.',
  schemas: async () => (await schemas()).startGroup,
});

export const listDealGroups = defineContract({
  method: 'GET',
  path: '/api/v1/deals/{dealId}/groups',
  feature: 'groups',
  summary:
    "A deal's open groups, the caller's first and then the fullest, its stock, and what a claim or a start would be refused with.",
  schemas: async () => (await schemas()).listDealGroups,
});

export const joinGroup = defineContract({
  method: 'POST',
  path: '/api/v1/groups/{id}/join',
  feature: 'groups',
  summary:
    'Takes a seat. The last one gives every member a voucher. `named` shows the caller to fellow members, and a member can send it later. 409: `group-full`, `group-closed`, `already-in-group`, `already-claimed`, `cannot-join`, `sold-out`. 403: `confirm-email`, `friends-only`, `removed`.',
  schemas: async () => (await schemas()).joinGroup,
});

export const leaveGroup = defineContract({
  method: 'POST',
  path: '/api/v1/groups/{id}/leave',
  feature: 'groups',
  summary:
    'Gives up a seat. The last member to leave cancels the group. 409: `group-full`, `group-closed`.',
  schemas: async () => (await schemas()).forGroup,
});

export const getGroup = defineContract({
  method: 'GET',
  path: '/api/v1/groups/{id}',
  feature: 'groups',
  summary: 'One group, and what joining it would be refused with.',
  schemas: async () => (await schemas()).getGroup,
});

export const getInvitation = defineContract({
  method: 'GET',
  path: '/api/v1/invitations/{id}',
  access: 'public',
  feature: 'groups',
  summary: 'A group as an invited visitor sees it.',
  schemas: async () => (await schemas()).forGroup,
});

export const listMyGroups = defineContract({
  method: 'GET',
  path: '/api/v1/groups',
  feature: 'groups',
  summary: "The caller's groups, open ones first.",
  schemas: async () => (await schemas()).listMyGroups,
});

export const listNearbyGroups = defineContract({
  method: 'GET',
  path: '/api/v1/open-groups/{latitude}/{longitude}',
  feature: 'groups',
  summary: 'The fullest open groups that the caller could join, of the 100 soonest within 25 km.',
  schemas: async () => (await schemas()).listNearbyGroups,
});

/** Needs the feature `groups` too. */
export const moveGroup = defineContract({
  method: 'PUT',
  path: '/api/v1/groups/{id}/time',
  feature: 'friends',
  summary:
    'The starter sets or moves the time, and the others are told. 403: `not-starter`. 409: `group-closed`, `too-many-moves`.',
  schemas: async () => (await schemas()).moveGroup,
});

/** Needs the feature `groups` too. */
export const removeFromGroup = defineContract({
  method: 'DELETE',
  path: '/api/v1/groups/{id}/seats/{seatId}',
  feature: 'friends',
  summary:
    'The starter frees one of `takenSeats`. Its holder is told, and cannot rejoin. Harmless to repeat. 403: `not-starter`. 409: `group-full`, `group-closed`.',
  schemas: async () => (await schemas()).removeFromGroup,
});

/** Needs the feature `groups` too. */
export const listNearbyPlans = defineContract({
  method: 'GET',
  path: '/api/v1/plans/{latitude}/{longitude}',
  feature: 'friends',
  summary:
    "The next 24 open plans within 25 km, public or of the caller's friends. Those with no time yet come last.",
  schemas: async () => (await schemas()).listNearbyGroups,
});
