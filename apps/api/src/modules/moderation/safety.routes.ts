import {
  blockPerson,
  listBlocked,
  sendReport,
  serverMessages,
  unblockPerson,
} from '@synchronia/domain';
import { pictureUrl } from '../../platform/files/picture-urls';
import { invalidInput, notFound } from '../../app/http/api-error';
import type { Route } from '../../app/http/router';
import type { Services } from '../../app/services';
import { blocksRepository } from './blocks.repository';
import { reportsRepository } from './reports.repository';

const NOT_FOUND = {
  user: serverMessages.userNotFound,
  review: serverMessages.reviewNotFound,
  deal: serverMessages.dealNotFound,
};

export function safetyRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const blocks = blocksRepository(store);
  const reports = reportsRepository(store);

  route(listBlocked, async ({ query, viewer, origin }) => {
    const { rows, paging } = await blocks.findPage(viewer.id, query);
    const users = rows.map(({ id, username, photo }) => ({
      _id: id,
      username,
      profileimage: pictureUrl(origin, photo),
    }));
    return { ...paging, users };
  });

  route(blockPerson, async ({ params: { personId }, viewer }) => {
    if (personId === viewer.id) throw invalidInput({ personId: serverMessages.notYourself });
    if (!(await blocks.add(viewer.id, personId))) throw notFound(NOT_FOUND.user);
    return { ok: true };
  });

  route(unblockPerson, async ({ params, viewer }) => {
    await blocks.remove(viewer.id, params.personId);
    return { ok: true };
  });

  route(sendReport, async ({ body, viewer }) => {
    if (body.targetId === viewer.id) throw invalidInput({ targetId: serverMessages.notYourself });
    if (!(await reports.add(viewer.id, body))) throw notFound(NOT_FOUND[body.kind]);
    return { ok: true };
  });
}
