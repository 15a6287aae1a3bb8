import { sendContactMessage } from '@synchronia/domain';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { contactRepository } from './contact.repository';
import { teamMail } from './team-mail';

export function contactRoutes(
  route: Route,
  { store, settings, mailer, log }: Pick<Services, 'store' | 'settings' | 'mailer' | 'log'>,
) {
  const contact = contactRepository(store);

  route(sendContactMessage, async ({ body }) => {
    await contact.add(body);
    if (settings.contactEmail) {
      // The message is stored, so a mail that fails is no failure of the visitor's.
      await mailer
        .send(teamMail(settings.contactEmail, body))
        .catch((error: unknown) => log.error({ err: error }, 'A contact message was not mailed'));
    }
    return { ok: true };
  });
}
