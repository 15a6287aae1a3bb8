import { unescape } from 'node:querystring';
import type { Settings } from '../../../platform/settings';

/** One line of the doctor's report. Only `fail` changes the exit code. */
export interface Finding {
  level: 'ok' | 'warn' | 'fail';
  text: string;
  /** Where it is not that of its check. */
  subject?: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warn = (text: string): Finding => ({ level: 'warn', text });
export const fail = (text: string): Finding => ({ level: 'fail', text });

/** A service may quote what it was sent when it refuses it. */
export function hideSecrets(text: string, { smtpUrl, databaseUrl, authSecret, s3 }: Settings) {
  const passwords = [smtpUrl, databaseUrl].flatMap((url) => {
    if (!url) return [];
    const { username, password } = new URL(url);
    if (!password) return [];
    // The last two are how SMTP's two kinds of login spell it.
    const logins = [unescape(password), `\0${unescape(username)}\0${unescape(password)}`];
    return [
      password,
      unescape(password),
      ...logins.map((one) => Buffer.from(one).toString('base64')),
    ];
  });
  return [...passwords, authSecret, s3?.secretAccessKey]
    .filter((secret) => secret !== undefined)
    .sort((one, other) => other.length - one.length)
    .reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
}
