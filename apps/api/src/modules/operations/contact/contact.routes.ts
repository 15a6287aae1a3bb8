import { sendContactMessage } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { postMail } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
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
