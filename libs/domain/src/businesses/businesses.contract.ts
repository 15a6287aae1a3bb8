import { defineContract } from '../contracts/contract';

export const getBusiness = defineContract({
  method: 'GET',
  path: '/api/v1/business/get-by-id/{id}',
  access: 'identity',
  summary: 'A business, with its position, WhatsApp number and hours.',
  schemas: async () => (await import('./businesses.schemas')).getBusiness,
});
