import { defineContract } from '../contracts/contract';

export const sendContactMessage = defineContract({
  method: 'POST',
  path: '/api/v1/synchronia/contact-us/message',
  access: 'public',
  summary: 'Leaves a message for the team. The same one again within a day arrives once.',
  schemas: async () => (await import('./contact.schemas')).sendContactMessage,
});
