import {
  accountDefaults,
  createAccount,
  editProfile,
  getAccount,
  messages,
  setHidden,
  setPosition,
  uploadPhoto,
} from '@synchronia/domain';
import { spokenLanguage } from '../../../app/http/spoken-language';
import { assertIsOwn } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import { invalidInput, notFound } from '../../../platform/errors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { fileOf } from '../../../platform/http/file-body';
import type { Services } from '../../../platform/services';
import { assertServed } from '../../geo/assert-served';
import { isInServedRegion } from '../../geo/served-region';
import { mailConfirmation } from '../auth/account-mails';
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
        [latitude === null ? 'latitude' : 'longitude']: (say) => say.halfPosition,
      });
    }
    // Not an insert, which would bring back a profile that is being deleted.
    if (caller.shopperId) return toAccount(origin, await accounts.update(caller.shopperId, {}));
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
    if (!user) throw notFound((say) => say.profileMissing);
    // The app asks for this at each start, which keeps the stored language the one in use.
    if (user.language !== spokenLanguage()) await accounts.setLanguage(user.id, spokenLanguage());
    return toAccount(origin, user);
  });

  route(setPosition, async ({ body, actor, origin }) => {
    assertServed(body, settings.regions);
    return toAccount(origin, await accounts.update(actor.id, body));
  });

  route(setHidden, async ({ body, actor, origin }) =>
    toAccount(origin, await accounts.update(actor.id, body)),
  );

  route(editProfile, async ({ params, body, actor, origin }) => {
    assertIsOwn(actor.id, params.id);
    const { username, profession, about, profileimage } = body;
    const user = await saveProfile(services, {
      userId: actor.id,
      details: { username, profession, about },
      photoUrl: typeof profileimage === 'object' ? profileimage.url : profileimage,
    });
    return { data: toAccount(origin, user) };
  });

  route(uploadPhoto, async ({ params, caller, actor, origin, request }) => {
    assertIsOwn(caller.uid, params.uid);
    const user = await accounts.get(actor.id);
    assertNotDemo(user, messages.profile.demoPhoto);
    const { id, key } = await photos.upload(user, params.filename, fileOf(request));
    return { url: pictureUrl(origin, key), public_Id: id };
  });
}
