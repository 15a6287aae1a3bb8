import { defineContract } from '../contracts/contract';

export const listExploreResults = defineContract({
  method: 'GET',
  path: '/api/v1/deals/explore-results',
  summary:
    'Users and deals, by relevance and by distance from `near`. Only users have `username`. With a keyword, the first page also has the 20 best matching businesses. `latitude` and `longitude` together keep what is within `distance`, by default 25 km. The other filters are those of the feed, and leave out users and businesses. `understood` says how the keyword was read.',
  schemas: async () => (await import('./explore.schemas')).listExploreResults,
});

export const listSearchSuggestions = defineContract({
  method: 'GET',
  path: '/api/v1/search/suggestions',
  summary: 'At most 6 ways to finish a keyword that is being typed.',
  schemas: async () => (await import('./explore.schemas')).listSearchSuggestions,
});
