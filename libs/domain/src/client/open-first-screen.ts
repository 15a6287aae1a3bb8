import type { CachedAnswer, FirstScreen } from '../first-screen/first-screen';
import { api } from './api/base-api';
import { restoreClock } from './api/server-clock';
import { forgetSession, restoreSession } from './auth/session';
import { isSignOutOwed } from './auth/session-ending';
import { sessionSlice } from './auth/session.slice';
import { forgetLastUserUnless } from './offline/last-user';
import { keepAccount } from './profile/account';
import { locationChanged, readStoredPlace } from './region/location';
import { configApi } from './site';
import type { Thunk } from './store';

// The base API's type knows no endpoints, since features inject them.
const upsertEntries = api.util.upsertQueryEntries as unknown as (entries: CachedAnswer[]) => Thunk;

/** Fills a new store with what a page is drawn from. The page's endpoints must be loaded by then. */
export const openFirstScreen =
  ({ answers, shopper }: FirstScreen): Thunk =>
  (dispatch, _, context) => {
    dispatch(upsertEntries(answers));
    context.hasVisitorAnswers = !shopper;
    if (!shopper) return;
    const { identity, account, ...place } = shopper;
    dispatch(sessionSlice.actions.identified(identity));
    dispatch(sessionSlice.actions.accountLoaded(account));
    dispatch(locationChanged(place));
  };

/** In place of `restoreSession`, once the device has taken over a page that the server drew. */
export const resumeFirstScreen =
  ({ shopper }: FirstScreen): Thunk<Promise<void>> =>
  async (dispatch, _, context) => {
    if (!shopper) {
      // A public page is up to a minute old, and does not name the demo's login.
      const afresh = { subscribe: false, forceRefetch: true };
      void dispatch(configApi.endpoints.getConfig.initiate({}, afresh));
      return dispatch(restoreSession());
    }
    if (await isSignOutOwed(context)) return dispatch(forgetSession('signedOut'));
    await dispatch(forgetLastUserUnless(shopper.identity));
    // The server knew the position only roughly.
    dispatch(locationChanged(await readStoredPlace(context.storage)));
    await Promise.all([dispatch(keepAccount(shopper.account)), dispatch(restoreClock())]);
  };
