import type { Credentials, SignUpDetails } from '../../auth/auth-forms';
import { LoginPanel } from '../../auth/login-panel';
import { isOfferPath } from '../../auth/return-path';
import type { Failure } from '../../contracts/failure';
import { messages } from '../../messages/messages';
import { DEMO_AREA } from '../../region/area';
import { attempt } from '../notices/attempt';
import { notifySuccess } from '../notices/notices.slice';
import { accountApi } from '../profile/account.api';
import { createProfile, reportPosition } from '../profile/load-account';
import { chooseArea } from '../region/location';
import { passRegionGate } from '../region/region-gate';
import type { Thunk } from '../store';
import { writeStored } from '../stored-values';
import { authErrorMessage } from './auth-error-message';
import { confirmationApi } from './confirmation.api';
import { beginSession, forgetSession } from './session';
import { sessionSlice } from './session.slice';

/** Resolves to its failure, if any. One with `fields` is for the form to show; others are notices. */
export type AuthStep = Thunk<Promise<Failure | undefined>>;

const step = (work: Thunk<Promise<void>>): AuthStep =>
  attempt(work, (failure) => (failure.fields ? undefined : authErrorMessage(failure)));

const showLoginPanel = () => sessionSlice.actions.loginPanelChosen(LoginPanel.login);

export const signIn = (credentials: Credentials) =>
  step(async (dispatch, _, { identity }) => {
    const position = await dispatch(passRegionGate({ fallBack: true }));
    await dispatch(beginSession(await identity.signIn(credentials)));
    if (position) await dispatch(reportPosition(position));
  });

/** The demo's deals are in Kenya, so it starts in Nairobi wherever the visitor is. */
export const signInToDemo = (credentials: Credentials) =>
  step(async (dispatch, _, { identity }) => {
    const user = await identity.signIn(credentials);
    await dispatch(chooseArea(DEMO_AREA));
    await dispatch(beginSession(user));
  });

/**
 * Ends signed out, on the login panel, with `userData` stored. A visitor whose `returnTo` is a deal
 * or a group stays signed in, and their confirmation link leads back there.
 */
export const signUp = (details: SignUpDetails, returnTo?: string) =>
  step(async (dispatch, _, { identity, storage }) => {
    const position = await dispatch(passRegionGate({ fallBack: true }));
    const body = { email: details.email };
    await dispatch(accountApi.endpoints.checkEmailIsFree.initiate({ body })).unwrap();
    const user = await identity.signUp(details);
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

export const sendPasswordReset = (email: string) =>
  step(async (dispatch, _, { identity }) => {
    await identity.sendPasswordReset(email);
    dispatch(notifySuccess(messages.auth.resetSent));
  });

export const choosePassword = (token: string, password: string) =>
  step(async (dispatch, _, { identity }) => {
    await identity.resetPassword(token, password);
    await dispatch(forgetSession('expired'));
    dispatch(showLoginPanel());
    dispatch(notifySuccess(messages.auth.passwordChanged));
  });

export const mailNewConfirmation = (returnTo?: string) =>
  step(async (dispatch) => {
    await dispatch(
      confirmationApi.endpoints.sendConfirmation.initiate({ body: { returnTo } }),
    ).unwrap();
    dispatch(notifySuccess(messages.auth.confirmationSent));
  });
