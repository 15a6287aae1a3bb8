import { useEffect } from 'react';
import type { AnswerOf, RequestOf } from '../../contracts/contract';
import { toFailure } from '../../contracts/failure';
import { httpRequest } from '../../contracts/http-request';
import {
  deleteAccount,
  editProfile,
  exportAccount,
  setHidden,
  uploadPhoto,
} from '../../profile/profile.contract';
import type { Account, ProfileDetails } from '../../profile/profile.schemas';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';
import { callServer, send } from '../api/send';
import { forgetSession } from '../auth/session';
import { sessionSlice } from '../auth/session.slice';
import { attempt, notifySuccess } from '../notices';
import type { StoreContext } from '../platform';
import type { Thunk } from '../store';
import { useClientDispatch } from '../store-hooks';
import { keepAccount, refreshAccount } from './account';

type Upload = RequestOf<typeof uploadPhoto> & { file: Blob; onProgress(fraction: number): void };

export const profileApi = api.injectEndpoints({
  endpoints: (build) => ({
    editProfile: build.mutation(endpoint(editProfile)),
    setHidden: build.mutation(endpoint(setHidden)),
    // A mutation, so that it is never answered from the cache.
    exportAccount: build.mutation(endpoint(exportAccount)),
    uploadPhoto: build.mutation<AnswerOf<typeof uploadPhoto>, Upload>({
      async queryFn({ params, file, onProgress }, { extra, signal }) {
        const { baseUrl, identity, messages, fetchWithProgress } = extra as StoreContext;
        try {
          const answer = await send(
            { ...httpRequest(uploadPhoto, { params }), file },
            {
              baseUrl,
              signal,
              messages,
              token: await identity.getToken(messages),
              transport: fetchWithProgress?.(onProgress),
            },
          );
          return { data: answer as AnswerOf<typeof uploadPhoto> };
        } catch (error) {
          return { error: toFailure(error) };
        }
      },
    }),
  }),
});

const { endpoints } = profileApi;
const untracked = { track: false };

/** Resolves to its failure, if any. One about `formFields` is the form's to show. */
const step = (work: Thunk<Promise<void>>, formFields: string[] = []) =>
  attempt(work, ({ fields, message }) =>
    formFields.some((name) => fields?.[name]) ? undefined : message,
  );

/** What is left out stays as the server has it. */
const saveProfile = ({ _id }: Account, details: Partial<ProfileDetails>, profileimage?: string) =>
  step(async (dispatch, _, { messages }) => {
    const request = { params: { id: _id }, body: { ...details, profileimage, phonenumber: '' } };
    const { data } = await dispatch(endpoints.editProfile.initiate(request, untracked)).unwrap();
    await dispatch(keepAccount(data));
    dispatch(notifySuccess(messages.profile.saved));
  }, Object.keys(details));

const saveHidden = (isHidden: boolean) =>
  step(async (dispatch) => {
    const { data, error } = await dispatch(
      endpoints.setHidden.initiate({ body: { isHidden } }, untracked),
    );
    if (data) return dispatch(keepAccount(data));
    // It may have been stored, with only its answer lost.
    dispatch(refreshAccount());
    throw error;
  });

/** Hands `keep` the text of the file. */
const exportData = (keep: (json: string) => void) =>
  step(async (dispatch) => {
    const data = await dispatch(endpoints.exportAccount.initiate({}, untracked)).unwrap();
    keep(JSON.stringify(data, null, 2));
  });

/** Deletes the account for good, once `password` has proved whose it is. */
export const eraseAccount = (password: string) =>
  step(
    async (dispatch, _, { baseUrl, identity, messages }) => {
      const body = await identity.reauthenticate(password, messages);
      dispatch(sessionSlice.actions.deleting(true));
      try {
        // Not through the cache, which aborts its requests the moment that the session ends.
        await callServer(
          deleteAccount,
          { body },
          { baseUrl, messages, token: await identity.getToken(messages) },
        );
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

/** What users can do to their own account. Each step tells them how it went. */
export function useProfile(account: Account) {
  const dispatch = useClientDispatch();
  return {
    save: (details: Partial<ProfileDetails>, photo?: string) =>
      dispatch(saveProfile(account, details, photo)),
    setHidden: (isHidden: boolean) => dispatch(saveHidden(isHidden)),
    exportData: (keep: (json: string) => void) => dispatch(exportData(keep)),
    erase: (password: string) => dispatch(eraseAccount(password)),
  };
}

/** For a screen that shows the account, which another device may have changed. */
export function useAccountRefresh() {
  const dispatch = useClientDispatch();
  useEffect(() => dispatch(refreshAccount()), [dispatch]);
}
