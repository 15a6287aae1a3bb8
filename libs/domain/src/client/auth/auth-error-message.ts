import type { Failure } from '../../contracts/failure';
import { messages } from '../../messages/messages';

export function authErrorMessage({ code, message }: Failure): string {
  switch (code) {
    case 'invalid-login-credentials':
    case 'invalid-credential':
    case 'wrong-password':
      return messages.auth.invalidCredentials;
    case 'invalid-email':
    case 'user-disabled':
    case 'user-not-found':
      return messages.auth.disabledUser;
    case 'email-taken':
      return messages.auth.emailTaken;
    default:
      console.warn(`Sign-in failed (${code}): ${message}`);
      return message;
  }
}
