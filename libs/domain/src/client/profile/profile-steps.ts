import { messages } from '../../messages/messages';
import type { Account } from '../../profile/account';
import type { ProfileDetails } from '../../profile/profile-forms';
import { deleteAccount } from '../../profile/profile.contract';
import { callServer } from '../api/send';
import { forgetSession } from '../auth/session';
import { sessionSlice } from '../auth/session.slice';
import { attempt } from '../notices/attempt';
import { notifySuccess } from '../notices/notices.slice';
import type { Thunk } from '../store';
import { keepAccount, loadAccount } from './load-account';
import { profileApi } from './profile.api';

const { endpoints } = profileApi;
const untracked = { track: false };

/** Resolves to its failure, if any. One about `formFields` is the form's to show. */
const step = (work: Thunk<Promise<void>>, formFields: string[] = []) =>
  attempt(work, ({ fields, message }) =>
    formFields.some((name) => fields?.[name]) ? undefined : message,
  );

/** What is left out stays as the server has it. */
export const saveProfile = (
  { _id }: Account,
  details: Partial<ProfileDetails>,
  profileimage?: string,
) =>
  step(async (dispatch) => {
    const request = { params: { id: _id }, body: { ...details, profileimage, phonenumber: '' } };
    const { data } = await dispatch(endpoints.editProfile.initiate(request, untracked)).unwrap();
    await dispatch(keepAccount(data));
    dispatch(notifySuccess(messages.profile.saved));
  }, Object.keys(details));

export const saveHidden = (isHidden: boolean) =>
  step(async (dispatch) => {
    const { data, error } = await dispatch(
      endpoints.setHidden.initiate({ body: { isHidden } }, untracked),
    );
    if (data) return dispatch(keepAccount(data));
    // It may have been stored, with only its answer lost.
    dispatch(refreshAccount());
    throw error;
  });

/** Catches up with what other devices have changed. A failure leaves the last record known. */
export const refreshAccount = (): Thunk => (dispatch, getState) => {
  const { identity } = getState().session;
  if (identity) dispatch(loadAccount(identity)).catch(console.warn);
};

/** Hands `keep` the text of the file. */
export const exportData = (keep: (json: string) => void) =>
  step(async (dispatch) => {
    const data = await dispatch(endpoints.exportAccount.initiate({}, untracked)).unwrap();
    keep(JSON.stringify(data, null, 2));
  });

export const eraseAccount = (password: string) =>
  step(
    async (dispatch, _, { baseUrl, identity }) => {
      const body = await identity.reauthenticate(password);
      dispatch(sessionSlice.actions.deleting(true));
      try {
        // Not through the cache, which aborts its requests the moment that the session ends.
        await callServer(deleteAccount, { body }, { baseUrl, token: await identity.getToken() });
        await dispatch(forgetSession('deleted'));
      } finally {
        dispatch(sessionSlice.actions.deleting(false));
      }
      dispatch(notifySuccess(messages.profile.deleted));
      // The session is already void. This only clears what the provider keeps on the device.
      await identity.signOut().catch(console.warn);
    },
    ['password'],
  );
