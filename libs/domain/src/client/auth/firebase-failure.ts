import { FirebaseError } from 'firebase/app';
import { type Failure, FailureError } from '../../contracts/failure';
import { messages } from '../../messages/messages';

const text = messages.auth;

/** Such as `user-disabled`. Empty for an error that is not Firebase's. */
export const firebaseCodeOf = (error: unknown) =>
  error instanceof FirebaseError ? error.code.replace('auth/', '') : '';

export const passwordFailure = (message: string): Failure => ({
  code: 'invalid-input',
  message,
  fields: { password: message },
});

/** Throws Firebase's error as the failure that the built-in provider would have given. */
export function throwAsFailure(error: unknown): never {
  const code = firebaseCodeOf(error);
  throw code ? new FailureError(failureFor(code)) : error;
}

function failureFor(code: string): Failure {
  switch (code) {
    case 'email-already-in-use':
      return { code: 'email-taken', message: text.emailTaken };
    case 'weak-password':
    case 'password-does-not-meet-requirements':
      return passwordFailure(text.weakPassword);
    case 'expired-action-code':
    case 'invalid-action-code':
      return { code: 'invalid-link', message: text.resetLinkInvalid };
    case 'network-request-failed':
      return { code: 'network', message: messages.general.networkFailure };
    case 'too-many-requests':
      return { code, message: text.tooManyAttempts };
    default:
      return { code, message: text.providerRefused(code) };
  }
}
