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
  summary: 'Sets a new password with a mailed token, confirms the email, and ends every session.',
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
  schemas: async () => (await schemas()).forLink,
});

export const readConfirmation = defineContract({
  method: 'POST',
  path: '/api/auth/read-confirmation',
  access: 'public',
  summary: 'Names the account that a mailed confirmation token belongs to. It changes nothing.',
  schemas: async () => (await schemas()).readConfirmation,
});

export const disownAccount = defineContract({
  method: 'POST',
  path: '/api/auth/disown-account',
  access: 'public',
  summary: 'Erases the account of a mailed token, and frees its email. 409 once it is confirmed.',
  schemas: async () => (await schemas()).forLink,
});

export const changePassword = defineContract({
  method: 'POST',
  path: '/api/auth/change-password',
  summary: 'Ends every other session. Needs the old password, or with Firebase a fresh sign-in.',
  schemas: async () => (await schemas()).changePassword,
});

export const listSessions = defineContract({
  method: 'GET',
  path: '/api/auth/sessions',
  summary: "The caller's own session, then their newest, 100 in all. Empty with Firebase.",
  schemas: async () => (await schemas()).listSessions,
});

export const endOtherSession = defineContract({
  method: 'DELETE',
  path: '/api/auth/sessions/{sessionId}',
  summary: "Ends one of the caller's sessions. Harmless to repeat.",
  schemas: async () => (await schemas()).endOtherSession,
});

export const endAllSessions = defineContract({
  method: 'POST',
  path: '/api/auth/sign-out-everywhere',
  summary: "Ends all of the caller's sessions, this one too.",
  schemas: async () => (await schemas()).signOut,
});
