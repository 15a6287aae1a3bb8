import {
  confirmEmail,
  disownAccount,
  messages,
  readConfirmation,
  sendConfirmation,
} from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { DomainError, tooManyRequests } from '../../../platform/errors';
import { noteInLog } from '../../../platform/http/request-log';
import type { Services } from '../../../platform/services';
import { eraseAccount } from '../profile/erase-account';
import { mailConfirmation } from './account-mails';
import { ATTEMPTS_ALLOWED, attemptsRepository } from './attempts.repository';
import { confirmationsRepository } from './confirmations.repository';
import type { IdentityVerifier } from './identity';

/** The same under every identity provider: the badge belongs to the profile. */
export function confirmationRoutes(
  route: Route,
  services: Pick<Services, 'settings' | 'store' | 'files' | 'mailer' | 'log'>,
  identity: IdentityVerifier,
) {
  const attempts = services.settings.rateLimit ? attemptsRepository(services.store) : undefined;
  const confirmations = confirmationsRepository(services.store);

  async function accountOf(token: string) {
    const account = await confirmations.findAccount(token);
    if (account) return account;
    throw new DomainError('invalid', 'invalid-link', messages.auth.confirmationLinkInvalid);
  }

  route(sendConfirmation, async ({ body, actor }) => {
    const user = await confirmations.findRecipient(actor.id);
    if (user.isVerified)
      throw new DomainError('conflict', 'confirmed', (say) => say.alreadyConfirmed);
    const counted = await attempts?.count('confirmation-mail', user.id);
    if (counted && counted.attempts > ATTEMPTS_ALLOWED) throw tooManyRequests(counted.waitMs);
    await mailConfirmation(services, user, body.returnTo);
    return { ok: true };
  });

  route(readConfirmation, ({ body }) => accountOf(body.token));

  route(confirmEmail, async ({ body }) => {
    await confirmations.confirm((await accountOf(body.token)).uid);
    return { ok: true };
  });

  route(disownAccount, async ({ body, request }) => {
    const account = await accountOf(body.token);
    if (account.isVerified)
      throw new DomainError('conflict', 'confirmed', (say) => say.confirmedAccount);
    // The login first: if the profile's links went first, a failure would leave no way to ask again.
    await identity.remove(account.uid);
    await eraseAccount(services, account);
    noteInLog(request, { event: 'account-disowned', caller: account.uid });
    return { ok: true };
  });
}
