import { setupListeners } from '@reduxjs/toolkit/query';
import { paths } from '@synchronia/domain';
import { keepRealtime, restoreSession } from '@synchronia/domain/client';
import { loadDeviceLanguage, Spinner, OnDemand } from '@synchronia/ui';
import { lazy } from 'react';
import { Route, Routes } from 'react-router-dom';
import { supportOffline } from '../offline/support-offline';
import HomePage from '../pages/home-page';
import { shareSessionBetweenTabs } from '../platform/share-session-between-tabs';
import { store } from './client-store';
import { Connected } from './connected';
import { SignedInLayout } from './signed-in-layout';

const AlertsPage = lazy(() => import('../pages/alerts-page'));
const ConfirmEmailPage = lazy(() => import('../pages/confirm-email-page'));
const BusinessPage = lazy(() => import('../pages/business-page'));
const CommunityPage = lazy(() => import('../pages/community-page'));
const DealPage = lazy(() => import('../pages/deal-page'));
const FavoritesPage = lazy(() => import('../pages/favorites-page'));
const ExplorePage = lazy(() => import('../pages/explore-page'));
const FeatureRoutes = lazy(() => import('./feature-routes'));
const GroupPage = lazy(() => import('../pages/group-page'));
const InvitationPage = lazy(() => import('../pages/invitation-page'));
const MyDealsPage = lazy(() => import('../pages/my-deals-page'));
const VoucherPage = lazy(() => import('../pages/voucher-page'));
const LoginPage = lazy(() => import('../pages/login-page'));
const NotFoundPage = lazy(() => import('../pages/not-found-page'));
const NotificationsPage = lazy(() => import('../pages/notifications-page'));
const ProfilePage = lazy(() => import('../pages/profile-page'));
const ResetPasswordPage = lazy(() => import('../pages/reset-password-page'));

// After the language, which the server learns from these first calls.
void loadDeviceLanguage().then(() => store.dispatch(restoreSession()));
setupListeners(store.dispatch);
shareSessionBetweenTabs(store);
keepRealtime(store);
supportOffline(store);

/** Every page but the landing page. */
export default function ConnectedRoutes() {
  return (
    <Connected>
      <OnDemand fallback={<Spinner />}>
        <Routes>
          <Route path={paths.login} element={<LoginPage />} />
          <Route path={paths.confirmEmail} element={<ConfirmEmailPage />} />
          <Route path={paths.resetPassword} element={<ResetPasswordPage />} />
          <Route path="/invite/:id" element={<InvitationPage />} />
          <Route element={<SignedInLayout />}>
            <Route path={paths.home} element={<HomePage />} />
            <Route path={paths.notifications} element={<NotificationsPage />} />
            <Route path={paths.explore} element={<ExplorePage />} />
            <Route path="/explore/:id" element={<DealPage />} />
            <Route path="/business/:id" element={<BusinessPage />} />
            <Route path="/favorites/:id?" element={<FavoritesPage />} />
            <Route path="/community/:id?" element={<CommunityPage />} />
            <Route path="/mobile/community/:id" element={<CommunityPage />} />
            <Route path={paths.profile} element={<ProfilePage />} />
            <Route path={`${paths.profile}/:username`} element={<ProfilePage section="info" />} />
            <Route
              path={`${paths.profile}/update/:id/:uid`}
              element={<ProfilePage section="edit" />}
            />
            <Route path={paths.support} element={<ProfilePage section="support" />} />
            <Route element={<FeatureRoutes feature="alerts" />}>
              <Route path={paths.alerts} element={<AlertsPage />} />
            </Route>
            <Route element={<FeatureRoutes feature="groups" />}>
              <Route path={paths.myDeals} element={<MyDealsPage />} />
              <Route path="/groups/:id" element={<GroupPage />} />
              <Route path="/vouchers/:id" element={<VoucherPage />} />
            </Route>
          </Route>
          <Route path="*" element={<NotFoundPage />} />
        </Routes>
      </OnDemand>
    </Connected>
  );
}
