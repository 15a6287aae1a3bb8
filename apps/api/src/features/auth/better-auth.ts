import { limits, paths, serverMessages } from '@synchronia/domain';
import { betterAuth } from 'better-auth';
import { postMail } from '../../mail/mail-queue';
import type { Services } from '../../services';
import { attemptsRepository } from './attempts.repository';
import { loadAuthSecret } from './auth-secret';
import { sessionsRepository } from './sessions.repository';

export const SESSION_SECONDS = 30 * 24 * 3600;
const RESET_LINK_SECONDS = 3600;

export type AuthServices = Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>;

/**
 * None of better-auth's own routes is mounted: ours call its functions. So identity calls get the
 * validation, limits and error shape of every other call, and no route hands out a stored token.
 */
export async function configureBetterAuth(services: AuthServices) {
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
      async onPasswordReset({ user }) {
        await sessionsRepository(store).cancelResetLinks(user.id);
        // Whoever resets has often just used up their guesses.
        await attemptsRepository(store).forgive('sign-in', user.email);
      },
      async sendResetPassword({ user, token }) {
        // In the fragment, which a browser sends to no server and so to no log.
        const link = `${settings.publicUrl}${paths.resetPassword}#${token}`;
        const { subject, text } = serverMessages.resetMail;
        const linkExpiresAt = new Date(+store.clock() + RESET_LINK_SECONDS * 1000);
        const mail = { to: user.email, subject, text: text(link), linkExpiresAt };
        await postMail(services, mail, { authUserId: user.id });
      },
    },
  });
}
