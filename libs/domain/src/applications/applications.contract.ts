import { defineContract } from '../contracts/contract';

const schemas = () => import('./applications.schemas');

export const findLikelyTwins = defineContract({
  method: 'GET',
  path: '/api/v1/applications/twins',
  access: 'public',
  feature: 'backoffice',
  summary: 'Listed businesses within 1 km that have a similar name, the likeliest first.',
  schemas: async () => (await schemas()).findLikelyTwins,
});

export const sendApplication = defineContract({
  method: 'POST',
  path: '/api/v1/applications',
  access: 'public',
  feature: 'backoffice',
  summary:
    'Asks the operator to list a business, or to hand over a listed one. Harmless to repeat.',
  schemas: async () => (await schemas()).sendApplication,
});

export const listApplications = defineContract({
  method: 'GET',
  path: '/api/v1/ops/applications',
  access: 'operator',
  feature: 'backoffice',
  summary: 'The applications that wait for a decision, newest first.',
  schemas: async () => (await schemas()).listApplications,
});

export const approveApplication = defineContract({
  method: 'POST',
  path: '/api/v1/ops/applications/{id}/approve',
  access: 'operator',
  feature: 'backoffice',
  summary:
    "Makes the business or hands over a listed one, and mails the owner's link. 409: `already-decided`, `twin-exists`, `has-owner`.",
  schemas: async () => (await schemas()).approveApplication,
});

export const declineApplication = defineContract({
  method: 'POST',
  path: '/api/v1/ops/applications/{id}/decline',
  access: 'operator',
  feature: 'backoffice',
  summary: 'Declines an application, and tells the applicant by mail. 409: `already-decided`.',
  schemas: async () => (await schemas()).declineApplication,
});
