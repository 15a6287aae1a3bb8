import { restoreClock } from '../client/api/server-clock';
import { notifyError } from '../client/notices';
import { readStored, writeStored } from '../client/stored-values';
import { type Failure, toFailure } from '../contracts/failure';
import {
  endOperatorSession,
  endStaffSession,
  getOperatorSession,
  getStaffSession,
} from '../staff/staff.contract';
import type { Membership } from '../staff/staff.schemas';
import { businessApi, TOKEN_KEY } from './business-api';
import { type KnownSession, sessionSlice } from './session.slice';
import type { BusinessThunk } from './store';
import { callAsDevice, useBusinessDispatch, useBusinessSelector } from './store-hooks';

const KEPT = 'backOffice session';

/** Nothing that was read for one business stays on the screen of another. */
const become =
  (session: KnownSession | null): BusinessThunk<Promise<void>> =>
  async (dispatch, getState, { office, storage }) => {
    const before = getState().session;
    dispatch(sessionSlice.actions.known(session));
    if (before.status === 'signedIn' && (!session || before.businessId !== session.businessId))
      dispatch(businessApi.util.resetApiState());
    if (office === 'staff') await writeStored(storage, KEPT, session);
  };

/** Asks the server what this device may do. `wantedId` is the business to open. */
export const refreshSession =
  (wantedId?: string): BusinessThunk<Promise<Failure | undefined>> =>
  async (dispatch, getState, context) => {
    const asked = getState().session;
    if (asked.failure) dispatch(sessionSlice.actions.failed(undefined));
    try {
      if (context.office === 'operator') {
        const { name } = await dispatch(callAsDevice(getOperatorSession, {}));
        return void (await dispatch(become({ memberships: [], features: [], operator: name })));
      }
      const { memberships, features } = await dispatch(callAsDevice(getStaffSession, {}));
      const { businessId: openId, memberships: before } = getState().session;
      const open = memberships.find(({ businessId }) => businessId === (wantedId ?? openId));
      const lost = !open && before.find(({ businessId }) => businessId === openId);
      const next = open ?? memberships[0];
      const { branchLost, nowOpen } = context.messages.staff;
      if (lost && next)
        dispatch(notifyError(`${branchLost(lost.business)} ${nowOpen(next.business)}`));
      await dispatch(become({ memberships, features, businessId: next?.businessId }));
      return undefined;
    } catch (error) {
      const failure = toFailure(error);
      const now = getState().session;
      // A link that was opened meanwhile has replaced the token that this asked with.
      if (failure.status === 401 && now.memberships === asked.memberships) {
        const lost = now.memberships.find(({ businessId }) => businessId === now.businessId);
        if (lost) dispatch(notifyError(context.messages.staff.branchLost(lost.business)));
        await dispatch(become(null));
      } else if (now.status === 'unknown') dispatch(sessionSlice.actions.failed(failure));
      return failure;
    }
  };

/** Starts from what the device last knew, so that a till opens at once and with no connection. */
export const restoreSession =
  (): BusinessThunk<Promise<void>> =>
  async (dispatch, _, { office, storage }) => {
    const kept = await readStored<KnownSession>(
      storage,
      KEPT,
      ({ memberships, features, businessId }) =>
        Array.isArray(features) &&
        Array.isArray(memberships) &&
        memberships.some((membership: Membership) => membership.businessId === businessId),
    );
    if (kept && office === 'staff') dispatch(sessionSlice.actions.known(kept));
    await dispatch(restoreClock());
    await dispatch(refreshSession());
  };

const switchBusiness =
  (businessId: string): BusinessThunk<Promise<void>> =>
  (dispatch, getState) => {
    const { memberships, features } = getState().session;
    return dispatch(become({ memberships, features, businessId }));
  };

/** With no connection it fails and says so: the session would otherwise live on unseen. */
const signOut =
  (): BusinessThunk<Promise<void>> =>
  async (dispatch, _, { office, tokenStorage }) => {
    try {
      await dispatch(callAsDevice(office === 'staff' ? endStaffSession : endOperatorSession, {}));
    } catch (error) {
      const { status, message } = toFailure(error);
      if (status !== 401) return void dispatch(notifyError(message));
    }
    await tokenStorage?.removeItem(TOKEN_KEY);
    await dispatch(become(null));
  };

/** Whether this device is signed in, to what, and the steps that change that. */
export function useDeviceSession() {
  const dispatch = useBusinessDispatch();
  return {
    ...useBusinessSelector((state) => state.session),
    refresh: () => dispatch(refreshSession()),
    switchBusiness: (businessId: string) => dispatch(switchBusiness(businessId)),
    signOut: () => dispatch(signOut()),
  };
}

/** The business that is open, and this person's role in it. Only for a device that is signed in. */
export function useStaff() {
  const { memberships, businessId, features } = useBusinessSelector((state) => state.session);
  const open = memberships.find((membership) => membership.businessId === businessId);
  if (!open) throw new Error('useStaff needs a device that is signed in to a business.');
  return { ...open, isOwner: open.role === 'owner', features };
}
