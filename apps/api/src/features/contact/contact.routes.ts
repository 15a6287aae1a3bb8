import { sendContactMessage } from '@synchronia/domain';
import type { Route } from '../../http/router';
import { postMail } from '../../mail/mail-queue';
import type { Services } from '../../services';
import { contactRepository } from './contact.repository';
import { teamMail } from './team-mail';

export function contactRoutes(
  route: Route,
  services: Pick<Services, 'store' | 'settings' | 'mailer' | 'log'>,
) {
  const contact = contactRepository(services.store);
  const { contactEmail } = services.settings;

  route(sendContactMessage, async ({ body }) => {
    const added = await contact.add(body);
    if (added && contactEmail) {
      await postMail(services, teamMail(contactEmail, body), { contactMessageId: added.id });
    }
    return { ok: true };
  });
}
