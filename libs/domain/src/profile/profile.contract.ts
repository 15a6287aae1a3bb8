import { defineContract } from '../contracts/contract';

const schemas = () => import('./profile.schemas');

export const createAccount = defineContract({
  method: 'POST',
  path: '/api/v1/user/create-new-account/login',
  access: 'identity',
  summary: "Makes the caller's profile. Making it twice changes nothing.",
  schemas: async () => (await schemas()).createAccount,
});

export const getAccount = defineContract({
  method: 'GET',
  path: '/api/v1/login/user/details/{uid}',
  access: 'identity',
  summary: "The caller's own record, or 404 before their profile is made.",
  schemas: async () => (await schemas()).getAccount,
});

export const setPosition = defineContract({
  method: 'PUT',
  path: '/api/v1/me/position',
  summary: 'Sets where the caller is.',
  schemas: async () => (await schemas()).setPosition,
});
