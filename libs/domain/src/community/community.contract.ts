import { defineContract } from '../contracts/contract';

const schemas = () => import('./community.schemas');

export const listNearbyPeople = defineContract({
  method: 'GET',
  path: '/api/v1/miniusermodel/{distance}/{latitude}/{longitude}',
  summary: 'Other users, nearest first. `distance` is metres, or that very word for 50 km.',
  schemas: async () => (await schemas()).listNearbyPeople,
});

export const getPerson = defineContract({
  method: 'GET',
  path: '/api/v1/users/{id}',
  summary:
    "A user's public profile. A hidden user gets 404, but for their friends, a request between the two, and fellow members to whom they gave their name.",
  schemas: async () => (await schemas()).getPerson,
});
