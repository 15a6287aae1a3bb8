import { defineContract } from '../contracts/contract';

export const listDigestDeals = defineContract({
  method: 'GET',
  path: '/api/v1/digests/{id}/deals',
  summary:
    "The deals that one of the caller's `new-deals` notifications tells of, best first and at most 60. `id` is that of its `target`.",
  schemas: async () => (await import('./digest.schemas')).listDigestDeals,
});
