import { deleteAccount, exportAccount, messages } from '@synchronia/domain';
import { ApiError } from '../../http/api-error';
import { noteInLog } from '../../http/request-log';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import type { IdentityVerifier } from '../auth/identity';
import { accountsRepository } from './accounts.repository';
import { assertNotDemo } from './demo-guard';
import { eraseOutboxMail } from './erase-outbox-mail';
import { givingWay } from './giving-way';
import { personalDataRepository } from './personal-data.repository';
import { photoFolder } from './profile-photos';

export function personalDataRoutes(
  route: Route,
  { settings, store, files }: Pick<Services, 'settings' | 'store' | 'files'>,
  identity: IdentityVerifier,
) {
  const accounts = accountsRepository(store);
  const personalData = personalDataRepository(store);

  route(exportAccount, async ({ viewer, request }) => {
    const user = await accounts.get(viewer.id);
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
    assertNotDemo(await accounts.findByUid(caller.uid), messages.profile.demoDelete);
    await identity.assertRecentProof(caller, body.password).catch((error: unknown) => {
      if (error instanceof ApiError) noteInLog(request, { event: 'password-refused' });
      throw error;
    });
    await givingWay(store, (inner) => personalDataRepository(inner).erase(caller));
    await files.remove(photoFolder(caller.uid));
    await eraseOutboxMail(settings.dataDir, caller.email);
    // Last, so that whoever is left with half a deletion can still sign in and ask again.
    await identity.remove(caller.uid);
    noteInLog(request, { event: 'account-deleted' });
    return { ok: true };
  });
}
