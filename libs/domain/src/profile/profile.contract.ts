import { defineContract } from '../contracts/contract';
import { limits } from '../limits';

const schemas = () => import('./profile.schemas');

export const createAccount = defineContract({
  method: 'POST',
  path: '/api/v1/user/create-new-account/login',
  access: 'identity',
  summary:
    "Makes the caller's profile. Making it twice changes nothing. An unserved position is left out.",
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
  summary: 'Sets where the caller is. A place outside the served region gets 400.',
  schemas: async () => (await schemas()).setPosition,
});

export const editProfile = defineContract({
  method: 'POST',
  path: '/api/v1/user/web-User/edit/{id}/0',
  summary:
    "Changes the given fields of the caller's profile. An empty `profileimage` removes the photo.",
  schemas: async () => (await schemas()).editProfile,
});

export const uploadPhoto = defineContract({
  method: 'PUT',
  path: '/api/v1/files/UserProfiles/{uid}/{filename}',
  summary: 'Stores the picture in the body, for an edit of the profile to name within a day.',
  maxFileBytes: limits.photoBytes,
  schemas: async () => (await schemas()).uploadPhoto,
});

export const setHidden = defineContract({
  method: 'PUT',
  path: '/api/v1/me/visibility',
  summary: 'Hides the caller from community and search, or shows them again.',
  schemas: async () => (await schemas()).setHidden,
});

export const exportAccount = defineContract({
  method: 'GET',
  path: '/api/v1/me/export',
  summary: 'Everything that is stored about the caller.',
  schemas: async () => (await schemas()).exportAccount,
});

export const deleteAccount = defineContract({
  method: 'POST',
  path: '/api/v1/me/deletion',
  // So that a deletion that stopped after the profile can be asked for again.
  access: 'identity',
  summary: 'Erases the caller. Needs their password, or with Firebase a fresh sign-in.',
  schemas: async () => (await schemas()).deleteAccount,
});
