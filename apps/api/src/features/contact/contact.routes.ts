import { sendContactMessage } from '@synchronia/domain';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { contactRepository } from './contact.repository';

export function contactRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const contact = contactRepository(store);

  route(sendContactMessage, async ({ body }) => {
    await contact.add(body);
    return { ok: true };
  });
}
