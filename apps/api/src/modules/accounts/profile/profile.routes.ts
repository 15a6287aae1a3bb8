import {
  type Account,
  createAccount,
  deleteAccount,
  editProfile,
  exportAccount,
  getAccount,
  setHidden,
  setPosition,
  uploadPhoto,
} from '@synchronia/domain';
import { assertIsOwn } from '../../../platform/actor';
import { fileOf, OK, type Route } from '../../../platform/doors';
import type { Store } from '../../../platform/database/store';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { noteInLog } from '../../../platform/http/request-log';
import { noteRefusedPassword } from '../auth/auth.routes';
import type { Accounts } from '../auth/create-identity';
import { isReachable } from '../blocks';
import type { User } from '../users';
import { deleteOwnAccount } from './erase-account';
import { gatherPersonalData } from './personal-data';
import { hideSelf, loadAccount, moveTo, openAccount, saveProfile } from './profile';
import { addPhoto } from './profile-photos';

async function findFriendIds(store: Store, userId: string) {
  const rows = await store.db
    .selectFrom('friends')
    .innerJoin('users', 'users.id', 'friends.targetUserId')
    .select('users.id')
    .where('friends.userId', '=', userId)
    .where(isReachable(store, userId))
    .orderBy('users.id')
    .execute();
  return rows.map(({ id }) => id);
}

/** Holds the email and the position, so it is only ever sent to its owner. */
const toAccount = async (store: Store, origin: string, user: User): Promise<Account> => ({
  _id: user.id,
  uid: user.uid,
  username: user.username,
  email: user.email,
  profileimage: pictureUrl(origin, user.photo),
  profession: user.profession,
  about: user.about,
  city: user.city,
  latitude: user.latitude,
  longitude: user.longitude,
  isOnline: true,
  isVerified: user.isVerified,
  isHidden: user.isHidden,
  isDemo: user.isDemo,
  lastActiveTimeStamp: user.lastActiveAt.toISOString(),
  friends: await findFriendIds(store, user.id),
});

export function profileRoutes(route: Route, accounts: Accounts) {
  const { store } = accounts;

  route(createAccount, async ({ body, origin, ...who }) =>
    toAccount(store, origin, await openAccount(accounts, who, body)),
  );

  route(getAccount, async ({ params, origin, ...who }) =>
    toAccount(store, origin, await loadAccount(store, who, params.uid)),
  );

  route(setPosition, async ({ actor, body, origin }) =>
    toAccount(store, origin, await moveTo(accounts, actor, body)),
  );

  route(setHidden, async ({ actor, body, origin }) =>
    toAccount(store, origin, await hideSelf(store, actor, body.isHidden)),
  );

  route(editProfile, async ({ actor, params, body, origin }) => {
    assertIsOwn(actor.id, params.id);
    const { username, profession, about, profileimage } = body;
    const photoUrl = typeof profileimage === 'object' ? profileimage.url : profileimage;
    return {
      data: await toAccount(
        store,
        origin,
        await saveProfile(accounts, actor, { username, profession, about, photoUrl }),
      ),
    };
  });

  route(uploadPhoto, async ({ actor, caller, params, origin, request }) => {
    assertIsOwn(caller.uid, params.uid);
    const { id, key } = await addPhoto(accounts, actor, params.filename, fileOf(request));
    return { url: pictureUrl(origin, key), public_Id: id };
  });

  route(exportAccount, async ({ actor, request }) => {
    const data = await gatherPersonalData(accounts, actor);
    noteInLog(request, { event: 'data-exported' });
    return data;
  });

  route(deleteAccount, async ({ caller, body, request }) => {
    await deleteOwnAccount(accounts, caller, body.password).catch(noteRefusedPassword(request));
    noteInLog(request, { event: 'account-deleted' });
    return OK;
  });
}
