import {
  changePassword,
  endAllSessions,
  endOtherSession,
  listSessions,
} from '../../auth/auth.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';
import { DETAIL_OPTIONS, toDetail } from '../api/queries';
import { callServer } from '../api/send';
import { attempt, notifySuccess, tellOutcome } from '../notices';
import type { Thunk } from '../store';
import { useClientDispatch, useMessages } from '../store-hooks';
import { forgetSession } from './session';

const sessionsApi = api.enhanceEndpoints({ addTagTypes: ['Sessions'] }).injectEndpoints({
  endpoints: (build) => ({
    listSessions: build.query({ ...endpoint(listSessions), providesTags: ['Sessions'] }),
    endOtherSession: build.mutation({
      ...endpoint(endOtherSession),
      invalidatesTags: ['Sessions'],
    }),
  }),
});

/** For a session that the server has already ended. */
const leave =
  (notice: string): Thunk<Promise<void>> =>
  async (dispatch, _, { identity }) => {
    await dispatch(forgetSession('expired'));
    dispatch(notifySuccess(notice));
    await identity.signOut().catch(console.warn);
  };

// These two do not go through the cache, which aborts its requests the moment that the session ends.

/** Changes the signed-in user's password, and signs their other devices out. */
export const replacePassword = (password: string, newPassword: string) =>
  attempt(
    async (dispatch, _, { baseUrl, identity, messages }) => {
      const body = { ...(await identity.reauthenticate(password, messages)), newPassword };
      const token = await identity.getToken(messages);
      const { isSignedOut } = await callServer(
        changePassword,
        { body },
        { baseUrl, messages, token },
      );
      if (isSignedOut) return dispatch(leave(messages.auth.passwordChanged));
      dispatch(sessionsApi.util.invalidateTags(['Sessions']));
      dispatch(notifySuccess(messages.profile.passwordChanged));
    },
    ({ fields, message }) => (fields ? undefined : message),
  );

/** Ends every session of the user, this one too. */
export const signOutEverywhere = () =>
  attempt(async (dispatch, _, { baseUrl, identity, messages }) => {
    await callServer(
      endAllSessions,
      {},
      { baseUrl, messages, token: await identity.getToken(messages) },
    );
    await dispatch(leave(messages.profile.signedOutEverywhere));
  });

/** The user's password and sessions. Each step tells them how it went, and resolves to its failure. */
export function useAccountSecurity() {
  const dispatch = useClientDispatch();
  const messages = useMessages();
  const query = sessionsApi.useListSessionsQuery(
    {},
    { ...DETAIL_OPTIONS, refetchOnMountOrArgChange: true },
  );
  const [end] = sessionsApi.useEndOtherSessionMutation();
  return {
    /** Empty with Firebase. */
    sessions: toDetail(query, (answer) => answer.sessions),
    endSession: (sessionId: string) =>
      dispatch(tellOutcome(end({ params: { sessionId } }), messages.profile.deviceSignedOut)),
    signOutEverywhere: () => dispatch(signOutEverywhere()),
    changePassword: (password: string, newPassword: string) =>
      dispatch(replacePassword(password, newPassword)),
  };
}
