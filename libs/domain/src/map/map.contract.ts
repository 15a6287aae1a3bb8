import { defineContract } from '../contracts/contract';

export const listMapMarkers = defineContract({
  method: 'GET',
  path: '/api/v1/map/{distance}/{latitude}/{longitude}',
  access: 'identity',
  feature: 'map',
  summary:
    "The feed's deals that lie between four edges, as at most 300 markers. Each deal is counted in exactly one.",
  schemas: async () => (await import('./map.schemas')).listMapMarkers,
});
