import {
  blockPerson,
  listBlocked,
  type ReportKind,
  sendReport,
  unblockPerson,
} from '@synchronia/domain';
import type { Route } from '../../platform/doors';
import { invalidInput, notFound, type Wording } from '../../platform/errors';
import { pictureUrl } from '../../platform/files/picture-urls';
import type { Services } from '../../platform/services';
import { blocksRepository } from './blocks.repository';
import { reportsRepository } from './reports.repository';

const NOT_FOUND: Record<ReportKind, Wording> = {
  user: (say) => say.userNotFound,
  review: (say) => say.reviewNotFound,
  deal: (say) => say.dealNotFound,
};

export function safetyRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const blocks = blocksRepository(store);
  const reports = reportsRepository(store);

  route(listBlocked, async ({ query, actor, origin }) => {
    const { rows, paging } = await blocks.findPage(actor.id, query);
    const users = rows.map(({ id, username, photo }) => ({
      _id: id,
      username,
      profileimage: pictureUrl(origin, photo),
    }));
    return { ...paging, users };
  });

  route(blockPerson, async ({ params: { personId }, actor }) => {
    if (personId === actor.id) throw invalidInput({ personId: (say) => say.notYourself });
    if (!(await blocks.add(actor.id, personId))) throw notFound(NOT_FOUND.user);
    return { ok: true };
  });

  route(unblockPerson, async ({ params, actor }) => {
    await blocks.remove(actor.id, params.personId);
    return { ok: true };
  });

  route(sendReport, async ({ body, actor }) => {
    if (body.targetId === actor.id) throw invalidInput({ targetId: (say) => say.notYourself });
    if (!(await reports.add(actor.id, body))) throw notFound(NOT_FOUND[body.kind]);
    return { ok: true };
  });
}
