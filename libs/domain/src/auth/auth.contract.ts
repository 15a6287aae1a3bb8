import { defineContract } from '../contracts/contract';

const schemas = () => import('./auth.schemas');

export const checkEmailIsFree = defineContract({
  method: 'POST',
  path: '/api/v1/new/user/email-check-exist',
  access: 'public',
  summary: 'Answers 200 when the email is free, and 409 when it is taken.',
  schemas: async () => (await schemas()).forEmail,
});

export const checkPassword = defineContract({
  method: 'POST',
  path: '/api/auth/check-password',
  access: 'public',
  summary:
    'Answers 200 when a new password is good enough, for a client that signs up at Firebase.',
  schemas: async () => (await schemas()).checkPassword,
});

export const signUpWithEmail = defineContract({
  method: 'POST',
  path: '/api/auth/sign-up/email',
  access: 'public',
  summary: 'Makes an identity and signs it in. A taken email gets 409.',
  schemas: async () => (await schemas()).signUp,
});

export const signInWithEmail = defineContract({
  method: 'POST',
  path: '/api/auth/sign-in/email',
  access: 'public',
  summary: 'Starts a session, as a cookie and as a bearer token.',
  schemas: async () => (await schemas()).signIn,
});

export const getSession = defineContract({
  method: 'GET',
  path: '/api/auth/session',
  access: 'public',
  summary: 'Says who is calling, or null, and names the Firebase project if any. Never a token.',
  schemas: async () => (await schemas()).getSession,
});

export const endSession = defineContract({
  method: 'POST',
  path: '/api/auth/sign-out',
  access: 'public',
  summary: "Ends the caller's session, if there is one.",
  schemas: async () => (await schemas()).signOut,
});

export const requestPasswordReset = defineContract({
  method: 'POST',
  path: '/api/auth/request-password-reset',
  access: 'public',
  summary: 'Mails a reset link. An unknown email gets the same answer.',
  schemas: async () => (await schemas()).forEmail,
});

export const resetPassword = defineContract({
  method: 'POST',
  path: '/api/auth/reset-password',
  access: 'public',
  summary: "Sets a new password with a mailed token, and ends all of the user's sessions.",
  schemas: async () => (await schemas()).resetPassword,
});

export const sendConfirmation = defineContract({
  method: 'POST',
  path: '/api/auth/send-confirmation',
  access: 'member',
  summary: 'Mails the caller a new link that confirms their email. 409 when it is confirmed.',
  schemas: async () => (await schemas()).sendConfirmation,
});

export const confirmEmail = defineContract({
  method: 'POST',
  path: '/api/auth/confirm-email',
  access: 'public',
  summary: 'Sets `isVerified` with a mailed token.',
  schemas: async () => (await schemas()).confirmEmail,
});
