import { jest } from '@jest/globals';
import { messages } from '../../messages/en/catalogue';
import { authErrorMessage } from './auth-steps';

test.each([
  ['invalid-login-credentials', 'Invalid Credentials'],
  ['invalid-credential', 'Invalid Credentials'],
  ['wrong-password', 'Invalid Credentials'],
  ['invalid-email', 'disabled user'],
  ['user-disabled', 'disabled user'],
  ['user-not-found', 'disabled user'],
  ['email-taken', 'User with this email already exists'],
])('%s reads "%s"', (code, text) => {
  expect(authErrorMessage({ code, message: "The provider's own words" }, messages)).toBe(text);
});

test('any other error is logged, and names its cause', () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  expect(authErrorMessage({ code: 'too-many-requests', message: 'Wait a minute.' }, messages)).toBe(
    'Wait a minute.',
  );
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('too-many-requests'));
  warn.mockRestore();
});
