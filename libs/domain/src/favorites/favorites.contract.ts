import { defineContract } from '../contracts/contract';

export const listFavorites = defineContract({
  method: 'GET',
  path: '/api/v1/users/tasks/{userId}',
  summary: 'The deals that the caller liked, newest like first, ended ones included.',
  schemas: async () => (await import('./favorites.schemas')).listFavorites,
});
