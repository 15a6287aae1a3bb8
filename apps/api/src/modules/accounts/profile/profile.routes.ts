import {
  accountDefaults,
  createAccount,
  editProfile,
  getAccount,
  messages,
  serverMessages,
  setHidden,
  setPosition,
  uploadPhoto,
} from '@synchronia/domain';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { assertIsOwn, invalidInput, notFound } from '../../../app/http/api-error';
import { fileOf } from '../../../app/http/file-body';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { mailConfirmation } from '../auth/account-mails';
import { spokenLanguage } from '../../../app/http/spoken-language';
import { assertServed } from '../../geo/assert-served';
import { isInServedRegion } from '../../geo/served-region';
import { toAccount } from './account.wire';
import { accountsRepository } from './accounts.repository';
import { assertNotDemo } from './demo-guard';
import { openAccount } from './open-account';
import { profilePhotos } from './profile-photos';
import { saveProfile } from './save-profile';

export function profileRoutes(
  route: Route,
  services: Pick<Services, 'store' | 'files' | 'settings' | 'mailer' | 'log'>,
) {
  const { settings, store } = services;
  const photos = profilePhotos(services);
  const accounts = accountsRepository(store);

  route(createAccount, async ({ body, caller, origin }) => {
    assertIsOwn(caller.uid, body.uid);
    const { latitude = null, longitude = null } = body;
    if ((latitude === null) !== (longitude === null)) {
      throw invalidInput({
        [latitude === null ? 'latitude' : 'longitude']: serverMessages.halfPosition,
      });
    }
    // Not an insert, which would bring back a profile that is being deleted.
    if (caller.viewer) return toAccount(origin, await accounts.update(caller.viewer.id, {}));
    const isPlaced =
      latitude !== null &&
      longitude !== null &&
      isInServedRegion({ latitude, longitude }, settings.regions);
    const user = await openAccount(store, {
      uid: caller.uid,
      email: caller.email,
      username: body.username,
      profession: body.profession || accountDefaults.profession,
      about: body.about || accountDefaults.about,
      city: body.city || accountDefaults.city,
      // A refusal would leave the new login without a profile. The next sign-in sets a position.
      ...(isPlaced && { latitude, longitude }),
    });
    if (user.isNew) await mailConfirmation(services, user, body.returnTo);
    return toAccount(origin, user);
  });

  route(getAccount, async ({ params, caller, origin }) => {
    assertIsOwn(caller.uid, params.uid);
    const user = await accounts.findByUid(caller.uid);
    if (!user) throw notFound(serverMessages.profileMissing);
    // The app asks for this at each start, which keeps the stored language the one in use.
    if (user.language !== spokenLanguage()) await accounts.setLanguage(user.id, spokenLanguage());
    return toAccount(origin, user);
  });

  route(setPosition, async ({ body, viewer, origin }) => {
    assertServed(body, settings.regions);
    return toAccount(origin, await accounts.update(viewer.id, body));
  });

  route(setHidden, async ({ body, viewer, origin }) =>
    toAccount(origin, await accounts.update(viewer.id, body)),
  );

  route(editProfile, async ({ params, body, viewer, origin }) => {
    assertIsOwn(viewer.id, params.id);
    const { username, profession, about, profileimage } = body;
    const user = await saveProfile(services, {
      userId: viewer.id,
      details: { username, profession, about },
      photoUrl: typeof profileimage === 'object' ? profileimage.url : profileimage,
    });
    return { data: toAccount(origin, user) };
  });

  route(uploadPhoto, async ({ params, caller, viewer, origin, request }) => {
    assertIsOwn(caller.uid, params.uid);
    const user = await accounts.get(viewer.id);
    assertNotDemo(user, messages.profile.demoPhoto);
    const { id, key } = await photos.upload(user, params.filename, fileOf(request));
    return { url: pictureUrl(origin, key), public_Id: id };
  });
}
