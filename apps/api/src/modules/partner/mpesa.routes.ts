import {
  backOfficePaths,
  formatMoment,
  getMpesa,
  markMpesaSeen,
  removeMpesa,
  setMpesa,
} from '@synchronia/domain';
import type { Staff } from '../../platform/actor';
import { inTransaction } from '../../platform/database/store';
import type { Route } from '../../platform/doors';
import { onOneLine } from '../../platform/mail/mailer';
import type { Services } from '../../platform/services';
import { changeMpesa, markMpesaChangesSeen, readMpesa } from '../catalogue';
import { mailOwners } from './staff/team';

export function mpesaRoutes(route: Route, { store, settings }: Services) {
  /** In one transaction, so that no change goes untold. */
  async function changeAndTell(owner: Staff, typed: Parameters<typeof changeMpesa>[2]) {
    await inTransaction(store, async (inner) => {
      const change = await changeMpesa(inner, owner, typed);
      if (!change) return;
      await mailOwners(inner, owner.businessId, ({ page: { mpesaMail }, language }) => ({
        subject: mpesaMail.subject(change.business),
        text: mpesaMail.text({
          ...change,
          by: onOneLine(owner.name),
          device: owner.device ?? '',
          moment: formatMoment(change.changedAt.toISOString(), language),
          teamLink: settings.publicUrl + backOfficePaths.team,
        }),
      }));
    });
    return readMpesa(store, owner);
  }

  route(getMpesa, ({ actor }) => readMpesa(store, actor));
  route(setMpesa, ({ actor, body }) => changeAndTell(actor, body));
  route(removeMpesa, ({ actor }) => changeAndTell(actor, null));
  route(markMpesaSeen, async ({ actor, body }) => {
    await markMpesaChangesSeen(store, actor, body.upTo);
    return readMpesa(store, actor);
  });
}
