import { defineContract } from '../contracts/contract';

const schemas = () => import('./region.schemas');

export const checkRegion = defineContract({
  method: 'GET',
  path: '/api/v1/new-user/check-allowed-region/{latitude}/{longitude}',
  access: 'public',
  summary: 'Answers 200 where the service is offered, and 404 elsewhere.',
  schemas: async () => (await schemas()).checkRegion,
});

export const getPublicArea = defineContract({
  method: 'GET',
  path: '/api/v1/public/areas/{slug}',
  access: 'public',
  feature: 'share',
  summary: 'The area with a slug such as `upper-hill`, and the nearest others that have deals.',
  schemas: async () => (await schemas()).getPublicArea,
});

export const listAreas = defineContract({
  method: 'GET',
  path: '/api/v1/areas',
  access: 'public',
  summary: 'Towns and neighbourhoods to browse, those with deals first.',
  schemas: async () => (await schemas()).listAreas,
});
