import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { LoginPanel } from '../../paths';
import type { Failure } from '../../contracts/failure';
import type { Account } from '../../profile/profile.schemas';
import type { Identity } from '../platform';

export type SessionEnd = 'signedOut' | 'expired' | 'deleted';

/** Who is signed in, as far as the store knows. */
export interface SessionState {
  /** `loading` lasts until the account is known, also when the identity already is. */
  status: 'loading' | 'signedOut' | 'signedIn';
  identity: Identity | null;
  account: Account | null;
  /** Why loading has stalled. */
  failure: Failure | null;
  endedBy: SessionEnd | null;
  /** A deletion is on its way. The socket may tell of the session's end before its answer does. */
  isBeingDeleted: boolean;
  /** Set by the landing page's buttons, and by the login screen's links. */
  loginPanel: LoginPanel;
}

const initialState: SessionState = {
  status: 'loading',
  identity: null,
  account: null,
  failure: null,
  endedBy: null,
  isBeingDeleted: false,
  loginPanel: LoginPanel.login,
};

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    identified(session, { payload: identity }: PayloadAction<Identity | null>) {
      const status = identity ? 'loading' : 'signedOut';
      return { ...initialState, loginPanel: session.loginPanel, status, identity };
    },
    accountLoaded(session, { payload: account }: PayloadAction<Account>) {
      return { ...session, status: 'signedIn', account, failure: null };
    },
    stalled(session, { payload: failure }: PayloadAction<Failure | null>) {
      if (session.status === 'loading') session.failure = failure;
    },
    deleting(session, { payload }: PayloadAction<boolean>) {
      session.isBeingDeleted = payload;
    },
    ended(session, { payload }: PayloadAction<SessionEnd>) {
      const endedBy = session.isBeingDeleted ? 'deleted' : payload;
      return { ...initialState, status: 'signedOut', endedBy };
    },
    loginPanelChosen(session, { payload }: PayloadAction<LoginPanel>) {
      session.loginPanel = payload;
    },
  },
});

/** Every slice that holds something of a user empties itself on this. */
export const sessionEnded = sessionSlice.actions.ended;
