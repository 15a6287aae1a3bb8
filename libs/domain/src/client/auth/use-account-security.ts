import {
  changePassword,
  endAllSessions,
  endOtherSession,
  listSessions,
} from '../../auth/auth.contract';
import { messages } from '../../messages/messages';
import { api } from '../api/base-api';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { endpoint } from '../api/endpoints';
import { callServer } from '../api/send';
import { attempt } from '../notices/attempt';
import { notifySuccess } from '../notices/notices.slice';
import { tellOutcome } from '../notices/tell-outcome';
import type { Thunk } from '../store';
import { useClientDispatch } from '../store-hooks';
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

export const replacePassword = (password: string, newPassword: string) =>
  attempt(
    async (dispatch, _, { baseUrl, identity }) => {
      const body = { ...(await identity.reauthenticate(password)), newPassword };
      const token = await identity.getToken();
      const { isSignedOut } = await callServer(changePassword, { body }, { baseUrl, token });
      if (isSignedOut) return dispatch(leave(messages.auth.passwordChanged));
      dispatch(sessionsApi.util.invalidateTags(['Sessions']));
      dispatch(notifySuccess(messages.profile.passwordChanged));
    },
    ({ fields, message }) => (fields ? undefined : message),
  );

export const signOutEverywhere = () =>
  attempt(async (dispatch, _, { baseUrl, identity }) => {
    await callServer(endAllSessions, {}, { baseUrl, token: await identity.getToken() });
    await dispatch(leave(messages.profile.signedOutEverywhere));
  });

/** The user's password and sessions. Each step tells them how it went, and resolves to its failure. */
export function useAccountSecurity() {
  const dispatch = useClientDispatch();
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
