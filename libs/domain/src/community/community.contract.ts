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
  summary: "A user's public profile. A hidden user gets 404.",
  schemas: async () => (await schemas()).getPerson,
});
