import {
  mergeTwin,
  removeOpsBusiness,
  restoreOpsBusiness,
  sendOwnerLink,
} from '@synchronia/domain';
import { done, OK, type Route } from '../../../platform/doors';
import { conflict, OperatorError } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { mergeBusinesses, removeBusiness, requireBusiness, restoreBusiness } from '../../catalogue';
import { inviteStaff } from '../../partner';

export function businessActionRoutes(route: Route, services: Services) {
  const { store } = services;

  /** An operator who still sees a merged twin must not act on the kept business by mistake. */
  async function requireUnmerged(id: string) {
    const business = await requireBusiness(store, id);
    if (business.id !== id) throw conflict('already-merged', (say) => say.operator.alreadyMerged);
    return business;
  }

  route(removeOpsBusiness, async ({ actor, params }) => {
    const { id, removedAt } = await requireUnmerged(params.id);
    if (!removedAt) await removeBusiness(services, actor, id);
    return OK;
  });

  route(restoreOpsBusiness, async ({ actor, params }) => {
    const { id, removedAt } = await requireUnmerged(params.id);
    if (!removedAt) return OK;
    return restoreBusiness(services, actor, id).then(done, (error: unknown) => {
      if (!(error instanceof OperatorError)) throw error;
      throw conflict('twin-exists', (say) => say.operator.restoreMeetsTwin);
    });
  });

  route(sendOwnerLink, async ({ actor, params, body }) => {
    const { id: businessId } = await requireUnmerged(params.id);
    const email = body.email || undefined;
    const { url } = await inviteStaff(services, actor, { businessId, role: 'owner', email });
    return { url };
  });

  route(mergeTwin, ({ actor, params, body }) =>
    mergeBusinesses(services, actor, { fromId: params.id, intoId: body.intoId }).then(done),
  );
}
