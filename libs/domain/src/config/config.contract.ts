import { defineContract } from '../contracts/contract';

export const getConfig = defineContract({
  method: 'GET',
  path: '/api/v1/config',
  access: 'public',
  summary: "The operator's settings that a client needs.",
  schemas: async () => (await import('./config.schemas')).getConfig,
});
