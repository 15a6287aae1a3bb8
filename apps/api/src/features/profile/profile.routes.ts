import {
  accountDefaults,
  createAccount,
  getAccount,
  serverMessages,
  setPosition,
} from '@synchronia/domain';
import { assertIsOwn, invalidInput, notFound } from '../../http/api-error';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { toAccount } from './account.wire';
import { accountsRepository } from './accounts.repository';

export function profileRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const accounts = accountsRepository(store);

  route(createAccount, async ({ body, caller, origin }) => {
    assertIsOwn(caller.uid, body.uid);
    const { latitude = null, longitude = null } = body;
    if ((latitude === null) !== (longitude === null)) {
      throw invalidInput({
        [latitude === null ? 'latitude' : 'longitude']: serverMessages.halfPosition,
      });
    }
    const user = await accounts.create({
      uid: caller.uid,
      email: caller.email,
      username: body.username,
      profession: body.profession || accountDefaults.profession,
      about: body.about || accountDefaults.about,
      city: body.city || accountDefaults.city,
      latitude,
      longitude,
    });
    return toAccount(origin, user);
  });

  route(getAccount, async ({ params, caller, origin }) => {
    assertIsOwn(caller.uid, params.uid);
    const user = await accounts.findByUid(caller.uid);
    if (!user) throw notFound(serverMessages.profileMissing);
    return toAccount(origin, user);
  });

  route(setPosition, async ({ body, viewer, origin }) =>
    toAccount(origin, await accounts.setPosition(viewer.id, body)),
  );
}
