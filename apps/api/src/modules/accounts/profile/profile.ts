import {
  accountDefaults,
  type Coordinates,
  type createAccount,
  type InputOf,
  type ProfileDetails,
} from '@synchronia/domain';
import { type Insertable, sql, type Updateable } from 'kysely';
import { assertIsOwn, type Shopper } from '../../../platform/actor';
import { inTransaction, type Store, type Tables } from '../../../platform/database/store';
import type { Callers } from '../../../platform/doors';
import { invalidInput, notFound } from '../../../platform/errors';
import { defineEvent } from '../../../platform/events';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { assertServed, isInServedRegion, positionIn } from '../../geo';
import { mailConfirmation } from '../auth/account-mails';
import type { Accounts } from '../auth/create-identity';
import { assertNotDemo, findUser } from '../users';
import { photoFolder, unsavedPhotosRepository } from './profile-photos';

export const accountOpened = defineEvent<{ userId: string }>();

const update = ({ db, clock }: Store, id: string, changes: Updateable<Tables['users']>) =>
  db
    .updateTable('users')
    .set({ ...changes, lastActiveAt: clock() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();

/** Makes the caller's profile. Harmless to repeat. */
export async function openAccount(
  accounts: Accounts,
  { actor, caller }: Callers['identity'],
  input: InputOf<typeof createAccount>['body'],
) {
  const { settings, store } = accounts;
  assertIsOwn(caller.uid, input.uid);
  const position = positionIn(input);
  // Not an insert, which would bring back a profile that is being deleted.
  if (actor.kind === 'shopper') return update(store, actor.id, {});

  const user = await insertUser(store, {
    uid: caller.uid,
    email: caller.email,
    language: actor.language,
    username: input.username,
    profession: input.profession || accountDefaults.profession,
    about: input.about || accountDefaults.about,
    city: input.city || accountDefaults.city,
    // A refusal would leave the new login without a profile. The next sign-in sets a position.
    ...(position && isInServedRegion(position, settings.regions) && position),
  });
  if (user.isNew) await mailConfirmation(accounts, actor.language, user, input.returnTo);
  return user;
}

/** Keeps the profile that the uid already has, if there is one. */
const insertUser = (outer: Store, account: Omit<Insertable<Tables['users']>, 'lastActiveAt'>) =>
  inTransaction(outer, async (store) => {
    const now = store.clock();
    const user = await store.db
      .insertInto('users')
      .values({ ...account, lastActiveAt: now, createdAt: now })
      .onConflict((conflict) => conflict.column('uid').doUpdateSet({ lastActiveAt: now }))
      .returningAll()
      // PostgreSQL leaves `xmax` at 0 only in a row that was inserted.
      .returning(sql<boolean>`xmax = 0`.as('isNew'))
      .executeTakeFirstOrThrow();
    if (user.isNew) await accountOpened.raise(store, { userId: user.id });
    return user;
  });

/** An app asks for this at each start, which keeps the stored language the one in use. */
export async function loadAccount(
  store: Store,
  { actor, caller }: Callers['identity'],
  uid: string,
) {
  assertIsOwn(caller.uid, uid);
  const user = await findUser(store, { uid });
  if (!user) throw notFound((say) => say.profileMissing);
  const { language } = actor;
  if (user.language !== language)
    await store.db.updateTable('users').set({ language }).where('id', '=', user.id).execute();
  return user;
}

export function moveTo({ store, settings }: Accounts, actor: Shopper, position: Coordinates) {
  assertServed(position, settings.regions);
  return update(store, actor.id, position);
}

/** Out of community and search, or back into them. */
export const hideSelf = (store: Store, actor: Shopper, isHidden: boolean) =>
  update(store, actor.id, { isHidden });

/** What is absent stays as it is. An empty `photoUrl` is no photo. */
export async function saveProfile(
  { store, files, settings }: Accounts,
  actor: Shopper,
  { photoUrl, ...details }: Partial<ProfileDetails> & { photoUrl?: string },
) {
  const isAsked = (key: string) =>
    settings.origins.some((origin) => pictureUrl(origin, key) === photoUrl);

  const { before, after } = await inTransaction(store, async (inner) => {
    const unsaved = unsavedPhotosRepository(inner);
    const before = await inner.db
      .selectFrom('users')
      .selectAll()
      .where('id', '=', actor.id)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();

    async function choosePhoto() {
      if (photoUrl === undefined || isAsked(before.photo)) return before.photo;
      assertNotDemo(before, (say) => say.app.profile.demoPhoto);
      if (photoUrl === '') return '';
      const upload = (await unsaved.list(actor.id)).find(({ key }) => isAsked(key));
      if (upload && (await unsaved.take(upload.key))) return upload.key;
      throw invalidInput({ profileimage: (say) => say.notYourPhoto });
    }

    return {
      before,
      after: await update(inner, actor.id, { ...details, photo: await choosePhoto() }),
    };
  });

  const wasUpload = before.photo.startsWith(`${photoFolder(before.uid)}/`);
  if (wasUpload && before.photo !== after.photo) {
    // The profile is saved, so a file that cannot go now is left to the job for unsaved photos.
    const leaveForLater = () => unsavedPhotosRepository(store).add(actor.id, before.photo);
    await files.remove(before.photo).catch(leaveForLater);
  }
  return after;
}
