import { deleteAccount, exportAccount, messages } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { noteInLog } from '../../../platform/http/request-log';
import type { Services } from '../../../platform/services';
import type { IdentityVerifier } from '../auth/identity';
import { requireProof } from '../auth/require-proof';
import { accountsRepository } from './accounts.repository';
import { assertNotDemo } from './demo-guard';
import { eraseAccount } from './erase-account';
import { eraseOutboxMail } from './erase-outbox-mail';
import { personalDataRepository } from './personal-data.repository';

export function personalDataRoutes(
  route: Route,
  services: Pick<Services, 'settings' | 'store' | 'files' | 'log'>,
  identity: IdentityVerifier,
) {
  const { settings, store, files } = services;
  const accounts = accountsRepository(store);
  const personalData = personalDataRepository(store);

  route(exportAccount, async ({ actor, request }) => {
    const user = await accounts.get(actor.id);
    const owned = await personalData.ownedRows(user.id);
    const dealIds = Object.values(owned)
      .flat()
      .flatMap(({ dealId }) => (typeof dealId === 'string' ? dealId : []));
    const photo = user.photo ? await files.get(user.photo) : undefined;
    // Anyone can sign up with an address that is not theirs, and the demo's sessions are strangers'.
    const ownsEmail = user.isVerified && !user.isDemo;
    noteInLog(request, { event: 'data-exported' });

    return {
      exportedAt: store.clock().toISOString(),
      records: {
        ...owned,
        ...(!user.isDemo && (await personalData.loginRows(user.uid))),
        contact_messages: ownsEmail ? await personalData.contactMessages(user.email) : [],
        deals: await personalData.nameDeals(dealIds),
      },
      photo: photo ? `data:image/webp;base64,${photo.toString('base64')}` : null,
    };
  });

  route(deleteAccount, async ({ body, caller, request }) => {
    const user = await accounts.findByUid(caller.uid);
    assertNotDemo(user, messages.profile.demoDelete);
    await requireProof(identity, caller, body.password, request);
    await eraseAccount(services, caller, async (inner) => {
      if (user) await personalDataRepository(inner).eraseContactMessages(user);
    });
    await eraseOutboxMail(settings.dataDir, caller.email);
    // Last, so that whoever Firebase leaves with half a deletion can still sign in and ask again.
    await identity.remove(caller.uid);
    noteInLog(request, { event: 'account-deleted' });
    return { ok: true };
  });
}
