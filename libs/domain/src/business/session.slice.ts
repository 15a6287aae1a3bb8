import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Failure } from '../contracts/failure';
import type { Feature } from '../site/config';
import type { Membership } from '../staff/staff.schemas';

/** What the server last said of this device. */
export interface KnownSession {
  memberships: Membership[];
  features: Feature[];
  /** The business that is open. */
  businessId?: string;
  /** In the console: the operator's name. */
  operator?: string;
}

export interface SessionState extends KnownSession {
  status: 'unknown' | 'signedIn' | 'signedOut';
  /** Why it is still unknown. */
  failure?: Failure;
}

const NOBODY = { memberships: [], features: [] };

export const sessionSlice = createSlice({
  name: 'session',
  initialState: { ...NOBODY, status: 'unknown' } as SessionState,
  reducers: {
    known: (_, { payload }: PayloadAction<KnownSession | null>): SessionState =>
      payload ? { ...payload, status: 'signedIn' } : { ...NOBODY, status: 'signedOut' },
    failed: (state, { payload }: PayloadAction<Failure | undefined>) => ({
      ...state,
      failure: payload,
    }),
  },
});
