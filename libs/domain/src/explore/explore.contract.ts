import { defineContract } from '../contracts/contract';

export const listExploreResults = defineContract({
  method: 'GET',
  path: '/api/v1/deals/explore-results',
  summary:
    'Users and deals, the most relevant first. Only users have `username`. With a keyword, the first page also has the 20 best matching businesses. `latitude` and `longitude` together keep what is within 25 km.',
  schemas: async () => (await import('./explore.schemas')).listExploreResults,
});
