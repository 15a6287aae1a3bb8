import { defineContract } from '../contracts/contract';

export const getConfig = defineContract({
  method: 'GET',
  path: '/api/v1/config',
  access: 'public',
  summary: "The operator's settings that a client needs.",
  schemas: async () => (await import('./site.schemas')).getConfig,
});

export const sendContactMessage = defineContract({
  method: 'POST',
  path: '/api/v1/synchronia/contact-us/message',
  access: 'public',
  summary: 'Leaves a message for the team. The same one again within a day arrives once.',
  schemas: async () => (await import('./site.schemas')).sendContactMessage,
});

export const getOpenApi = defineContract({
  method: 'GET',
  path: '/api/v1/openapi.json',
  access: 'public',
  summary: 'This description of every call.',
  schemas: async () => (await import('./site.schemas')).getOpenApi,
});
