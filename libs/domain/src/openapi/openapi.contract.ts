import { defineContract } from '../contracts/contract';

export const getOpenApi = defineContract({
  method: 'GET',
  path: '/api/v1/openapi.json',
  access: 'public',
  summary: 'This description of every call.',
  schemas: async () => (await import('./openapi.schemas')).getOpenApi,
});
