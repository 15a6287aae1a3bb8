import { useMemo } from 'react';
import type { Credentials, SignUpDetails } from '../../auth/auth-forms';
import type { Failure } from '../../contracts/failure';
import type { Messages } from '../../messages/en/catalogue';
import { isOfferPath, LoginPanel } from '../../paths';
import { DEMO_AREA } from '../../region/coordinates';
import { attempt, notifySuccess } from '../notices';
import { accountApi, createProfile, reportPosition } from '../profile/account';
import { chooseArea } from '../region/location';
import { passRegionGate } from '../region/region-gate';
import type { Thunk } from '../store';
import { useClientDispatch } from '../store-hooks';
import { writeStored } from '../stored-values';
import { confirmationApi } from './email-confirmation';
import { beginSession, forgetSession } from './session';
import { sessionSlice } from './session.slice';

export function authErrorMessage({ code, message }: Failure, messages: Messages): string {
  switch (code) {
    case 'invalid-login-credentials':
    case 'invalid-credential':
    case 'wrong-password':
      return messages.auth.invalidCredentials;
    case 'invalid-email':
    case 'user-disabled':
    case 'user-not-found':
      return messages.auth.disabledUser;
    case 'email-taken':
      return messages.auth.emailTaken;
    default:
      console.warn(`Sign-in failed (${code}): ${message}`);
      return message;
  }
}

/** Resolves to its failure, if any. One with `fields` is for the form to show; others are notices. */
export type AuthStep = Thunk<Promise<Failure | undefined>>;

const step = (work: Thunk<Promise<void>>): AuthStep =>
  attempt(work, (failure, messages) =>
    failure.fields ? undefined : authErrorMessage(failure, messages),
  );

const showLoginPanel = () => sessionSlice.actions.loginPanelChosen(LoginPanel.login);

/** Passes the region gate, signs in, and tells the server where the user is. */
export const signIn = (credentials: Credentials) =>
  step(async (dispatch, _, { identity, messages }) => {
    const position = await dispatch(passRegionGate({ fallBack: true }));
    await dispatch(beginSession(await identity.signIn(credentials, messages)));
    if (position) await dispatch(reportPosition(position));
  });

/** The demo's deals are in Kenya, so it starts in Nairobi wherever the visitor is. */
export const signInToDemo = (credentials: Credentials) =>
  step(async (dispatch, _, { identity, messages }) => {
    const user = await identity.signIn(credentials, messages);
    await dispatch(chooseArea(DEMO_AREA));
    await dispatch(beginSession(user));
  });

/**
 * Ends signed out, on the login panel, with `userData` stored. A visitor whose `returnTo` is a deal
 * or a group stays signed in, and their confirmation link leads back there.
 */
export const signUp = (details: SignUpDetails, returnTo?: string) =>
  step(async (dispatch, _, { identity, storage, messages }) => {
    const position = await dispatch(passRegionGate({ fallBack: true }));
    const body = { email: details.email };
    await dispatch(accountApi.endpoints.checkEmailIsFree.initiate({ body })).unwrap();
    const user = await identity.signUp(details, messages);
    // The identity exists from here on, so signing up again would fail. A sign-in finishes the rest.
    const offer = isOfferPath(returnTo) ? returnTo : undefined;
    const account = await dispatch(createProfile(user, position, offer)).catch(() => null);
    await writeStored(storage, 'justSignedUp', { uid: user.uid });
    await writeStored(storage, 'userData', account);
    if (offer) {
      await dispatch(beginSession(user));
      dispatch(notifySuccess(messages.auth.welcome));
      return;
    }
    await identity.signOut().catch(console.warn);
    dispatch(showLoginPanel());
    dispatch(notifySuccess(messages.auth.signedUp));
  });

/** Mails a reset link. It succeeds whether or not the email is known. */
export const sendPasswordReset = (email: string) =>
  step(async (dispatch, _, { identity, messages }) => {
    await identity.sendPasswordReset(email, messages);
    dispatch(notifySuccess(messages.auth.resetSent));
  });

/** Sets a password with a reset link's token, and ends signed out. */
export const choosePassword = (token: string, password: string) =>
  step(async (dispatch, _, { identity, messages }) => {
    await identity.resetPassword(token, password, messages);
    await dispatch(forgetSession('expired'));
    dispatch(showLoginPanel());
    dispatch(notifySuccess(messages.auth.passwordChanged));
  });

/** Mails a fresh confirmation link, which leads back to `returnTo`. */
export const mailNewConfirmation = (returnTo?: string) =>
  step(async (dispatch, _, { messages }) => {
    await dispatch(
      confirmationApi.endpoints.sendConfirmation.initiate({ body: { returnTo } }),
    ).unwrap();
    dispatch(notifySuccess(messages.auth.confirmationSent));
  });

/** What the login screen can do. Each step tells the shopper how it went. */
export function useAuth() {
  const dispatch = useClientDispatch();
  return useMemo(
    () => ({
      showPanel: (panel: LoginPanel) => void dispatch(sessionSlice.actions.loginPanelChosen(panel)),
      signIn: (credentials: Credentials) => dispatch(signIn(credentials)),
      signInToDemo: (credentials: Credentials) => dispatch(signInToDemo(credentials)),
      signUp: (details: SignUpDetails, returnTo?: string) => dispatch(signUp(details, returnTo)),
      sendPasswordReset: (email: string) => dispatch(sendPasswordReset(email)),
      sendConfirmation: (returnTo?: string) => dispatch(mailNewConfirmation(returnTo)),
      choosePassword: (token: string, password: string) =>
        dispatch(choosePassword(token, password)),
    }),
    [dispatch],
  );
}
