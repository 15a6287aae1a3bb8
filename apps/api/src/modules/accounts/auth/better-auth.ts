import { limits, pickLanguage } from '@synchronia/domain';
import { betterAuth } from 'better-auth';
import { loadAuthSecret } from '../../../platform/files/generated-value';
import type { MailServices } from '../../../platform/mail/mail-queue';
import { mailResetLink, RESET_LINK_SECONDS } from './account-mails';
import { SESSION_SECONDS } from './identity';

/**
 * None of better-auth's own routes is mounted: ours call its functions. So identity calls get the
 * validation, limits and error shape of every other call, and no route hands out a stored token.
 */
export async function configureBetterAuth(services: MailServices) {
  const { settings, store } = services;
  return betterAuth({
    baseURL: settings.publicUrl,
    secret: await loadAuthSecret(settings),
    database: { db: store.db, type: 'postgres', transaction: true },
    user: { modelName: 'authUsers' },
    account: { modelName: 'authAccounts' },
    session: { modelName: 'authSessions', expiresIn: SESSION_SECONDS },
    verification: { modelName: 'authVerifications', storeIdentifier: 'hashed' },
    telemetry: { enabled: false },
    // Its warnings name the emails that people tried.
    logger: { disabled: true },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: limits.passwordMinLength,
      // It counts UTF-16 units, of which an emoji has two. The contracts hold the real limit.
      maxPasswordLength: limits.passwordMaxLength * 2,
      resetPasswordTokenExpiresIn: RESET_LINK_SECONDS,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user: { id: uid, email }, token }, request) => {
        const language = pickLanguage([request?.headers.get('accept-language') ?? '']);
        return mailResetLink(services, language, { uid, email }, token);
      },
    },
  });
}
