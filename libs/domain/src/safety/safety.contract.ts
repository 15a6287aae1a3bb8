import { defineContract } from '../contracts/contract';

const schemas = () => import('./safety.schemas');

export const listBlocked = defineContract({
  method: 'GET',
  path: '/api/v1/blocks',
  summary: 'The people whom the caller has blocked, newest first.',
  schemas: async () => (await schemas()).listBlocked,
});

export const blockPerson = defineContract({
  method: 'PUT',
  path: '/api/v1/blocks/{personId}',
  summary: 'Hides the caller and this person from each other. Harmless to repeat.',
  schemas: async () => (await schemas()).changeBlock,
});

export const unblockPerson = defineContract({
  method: 'DELETE',
  path: '/api/v1/blocks/{personId}',
  summary: "Lifts the caller's block of this person. Harmless to repeat.",
  schemas: async () => (await schemas()).changeBlock,
});

export const sendReport = defineContract({
  method: 'POST',
  path: '/api/v1/reports',
  summary:
    "Reports a user, a review, a deal, or a message that reached the caller. A conversation's id stands for its last one, and a group's for its `note`. Repeating updates the caller's open report.",
  schemas: async () => (await schemas()).sendReport,
});
