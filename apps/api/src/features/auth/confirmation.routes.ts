import { confirmEmail, messages, sendConfirmation, serverMessages } from '@synchronia/domain';
import { ApiError } from '../../http/api-error';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { attemptsRepository } from './attempts.repository';
import { confirmationsRepository } from './confirmations.repository';
import { mailConfirmation } from './mail-confirmation';

/** The same under every identity provider: the badge belongs to the profile. */
export function confirmationRoutes(
  route: Route,
  services: Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>,
) {
  const attempts = services.settings.rateLimit ? attemptsRepository(services.store) : undefined;
  const confirmations = confirmationsRepository(services.store);

  route(sendConfirmation, async ({ body, viewer }) => {
    const user = await confirmations.findRecipient(viewer.id);
    if (user.isVerified) throw new ApiError(409, 'confirmed', serverMessages.alreadyConfirmed);
    await attempts?.count('confirmation-mail', user.email);
    await mailConfirmation(services, user, body.returnTo);
    return { ok: true };
  });

  route(confirmEmail, async ({ body }) => {
    if (await confirmations.confirm(body.token)) return { ok: true };
    throw new ApiError(400, 'invalid-link', messages.auth.confirmationLinkInvalid);
  });
}
