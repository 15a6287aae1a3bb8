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
import { pictureUrl } from '../../files/picture-urls';
import { assertIsOwn, invalidInput, notFound } from '../../http/api-error';
import { fileOf } from '../../http/file-body';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { mailConfirmation } from '../auth/mail-confirmation';
import { spokenLanguage } from '../language/spoken-language';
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
  const { store } = services;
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
    const user = await openAccount(store, {
      uid: caller.uid,
      email: caller.email,
      username: body.username,
      profession: body.profession || accountDefaults.profession,
      about: body.about || accountDefaults.about,
      city: body.city || accountDefaults.city,
      latitude,
      longitude,
    });
    if (!caller.viewer) await mailConfirmation(services, user);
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

  route(setPosition, async ({ body, viewer, origin }) =>
    toAccount(origin, await accounts.update(viewer.id, body)),
  );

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
