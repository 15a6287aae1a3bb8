import { backOfficePaths, paths } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { hasOperator } from '../../modules/partner';
import { notFound } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { allowScanning } from './security-headers';
import { sendPage } from './serve-web-app';

type Request = FastifyRequest<{ Params: { '*'?: string } }>;

const FILE = /^(assets\/)?\w[\w.-]*\.\w+$/;

/** Serves the business's app, and the operator's console once there is an operator. */
export function serveBackOffice(
  app: FastifyInstance,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  root: string,
) {
  const isOn = settings.features.includes('backoffice');

  function under(folder: string, answer: (rest: string, reply: FastifyReply) => Promise<unknown>) {
    const handler = async ({ url, params }: Request, reply: FastifyReply) =>
      // Without its slash the address is outside the installed app.
      url.startsWith(folder) ? answer(params['*'] ?? '', reply) : reply.redirect(folder);
    app.get(folder, handler);
    app.get(`${folder}*`, handler);
  }

  under(backOfficePaths.business, async (rest, reply) => {
    // The landing page is built ahead, and so always has its link.
    if (!isOn && backOfficePaths.apply.endsWith(`/${rest}`))
      return reply.redirect(`${paths.landing}#contact`);
    if (!isOn) throw notFound((say) => say.featureOff);
    allowScanning(reply);
    return FILE.test(rest) ? reply.sendFile(rest, root) : sendPage(reply, root, 'index.html');
  });

  under(backOfficePaths.console, async (_, reply) => {
    if (!isOn || !(await hasOperator(store))) throw notFound((say) => say.staff.consoleClosed);
    return sendPage(reply, root, 'console.html');
  });
}
