import { defineContract } from '../contracts/contract';

const schemas = () => import('./groups.schemas');

export const startGroup = defineContract({
  method: 'POST',
  path: '/api/v1/deals/{dealId}/groups',
  feature: 'groups',
  summary:
    'Starts a group, with the caller in its first seat. One who already sits in an open group of this deal gets that. 409: `price-changed` when the price each is above `expectedPrice`, `sold-out`, `deal-ended`, `already-claimed`. 403: `confirm-email`.',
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
    'Takes a seat. The last one gives every member a voucher. 409: `group-full`, `group-closed`, `already-in-group`, `already-claimed`, `cannot-join`. 403: `confirm-email`.',
  schemas: async () => (await schemas()).forGroup,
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
  summary: 'The fullest open groups within 25 km that the caller could join.',
  schemas: async () => (await schemas()).listNearbyGroups,
});
