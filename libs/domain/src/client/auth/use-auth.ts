import { useMemo } from 'react';
import type { Credentials, SignUpDetails } from '../../auth/auth-forms';
import type { LoginPanel } from '../../auth/login-panel';
import { useClientDispatch } from '../store-hooks';
import {
  choosePassword,
  mailNewConfirmation,
  sendPasswordReset,
  signIn,
  signInToDemo,
  signUp,
} from './auth-steps';
import { sessionSlice } from './session.slice';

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
