import { defineContract } from '../contracts/contract';

const schemas = () => import('./staff.schemas');

export const readStaffLink = defineContract({
  method: 'POST',
  path: '/api/v1/staff/links/read',
  access: 'public',
  feature: 'backoffice',
  summary: 'What a link would open, without using it up. 401: `link-closed`.',
  schemas: async () => (await schemas()).readStaffLink,
});

export const startStaffSession = defineContract({
  method: 'POST',
  path: '/api/v1/staff/sessions',
  access: 'public',
  feature: 'backoffice',
  takesIdempotencyKey: true,
  summary:
    "Uses a link up, for one device's session. A session sent along gains the link's business and a new token. 401: `link-closed`, unless the call repeats its `Idempotency-Key` within the hour.",
  schemas: async () => (await schemas()).startStaffSession,
});

export const requestStaffRecovery = defineContract({
  method: 'POST',
  path: '/api/v1/staff/recoveries',
  access: 'public',
  feature: 'backoffice',
  summary:
    'Mails a new link to the owner with this email. The answer is the same if there is none.',
  schemas: async () => (await schemas()).byEmail,
});

export const getStaffSession = defineContract({
  method: 'GET',
  path: '/api/v1/staff/session',
  access: 'device',
  feature: 'backoffice',
  outlastsRemoval: true,
  summary: 'The businesses that this device works for, and in what role.',
  schemas: async () => (await schemas()).getStaffSession,
});

export const endStaffSession = defineContract({
  method: 'DELETE',
  path: '/api/v1/staff/session',
  access: 'device',
  feature: 'backoffice',
  outlastsRemoval: true,
  summary: 'Signs this device out of every business.',
  schemas: async () => (await schemas()).done,
});

export const editOwnStaff = defineContract({
  method: 'PATCH',
  path: '/api/v1/staff/me',
  access: 'owner',
  feature: 'backoffice',
  summary: "Changes the caller's name or weekly mail.",
  schemas: async () => (await schemas()).editOwnStaff,
});

export const sendStaffEmailCode = defineContract({
  method: 'POST',
  path: '/api/v1/staff/me/email',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Mails a code to the address that the caller wants to use.',
  schemas: async () => (await schemas()).byEmail,
});

export const confirmStaffEmail = defineContract({
  method: 'PUT',
  path: '/api/v1/staff/me/email',
  access: 'owner',
  feature: 'backoffice',
  summary: "Takes the mailed code, and makes that address the caller's.",
  schemas: async () => (await schemas()).confirmStaffEmail,
});

export const getTeam = defineContract({
  method: 'GET',
  path: '/api/v1/partner/team',
  access: 'owner',
  feature: 'backoffice',
  summary: "The business's people, with their devices and unused links.",
  schemas: async () => (await schemas()).getTeam,
});

export const inviteToTeam = defineContract({
  method: 'POST',
  path: '/api/v1/partner/team',
  access: 'owner',
  feature: 'backoffice',
  summary: 'A link that signs one device in, once.',
  schemas: async () => (await schemas()).inviteToTeam,
});

export const linkTeamMember = defineContract({
  method: 'POST',
  path: '/api/v1/partner/team/{id}/links',
  access: 'owner',
  feature: 'backoffice',
  summary: 'A link for another device of someone in the team.',
  schemas: async () => (await schemas()).linkTeamMember,
});

export const removeFromTeam = defineContract({
  method: 'DELETE',
  path: '/api/v1/partner/team/{id}',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Takes a person, their devices and their links away. 409 with `last-owner`.',
  schemas: async () => (await schemas()).byId,
});

export const revokeDevice = defineContract({
  method: 'DELETE',
  path: '/api/v1/partner/devices/{id}',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Stops a device at once, and the unused links that it made.',
  schemas: async () => (await schemas()).byId,
});

export const getOperatorSession = defineContract({
  method: 'GET',
  path: '/api/v1/ops/session',
  access: 'operator',
  feature: 'backoffice',
  summary: 'Which operator this device is.',
  schemas: async () => (await schemas()).getOperatorSession,
});

export const endOperatorSession = defineContract({
  method: 'DELETE',
  path: '/api/v1/ops/session',
  access: 'operator',
  feature: 'backoffice',
  summary: 'Signs this device out of the console.',
  schemas: async () => (await schemas()).done,
});
