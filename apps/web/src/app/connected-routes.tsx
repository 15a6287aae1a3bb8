import { lazyScreen, NotFound, OnDemand, Spinner } from '@synchronia/design';
import { type Feature, paths } from '@synchronia/domain';
import { configApi } from '@synchronia/domain/client';
import { Outlet, Route, Routes } from 'react-router-dom';
import HomePage from '../pages/home-page';
import { Connected } from './connected';
import { PUBLIC_PAGES } from './public-pages';
import { SignedInLayout } from './signed-in-layout';

const AlertsPage = lazyScreen(() => import('../pages/alerts-page'));
const ConfirmEmailPage = lazyScreen(async () => ({
  default: (await import('../pages/mail-link-pages')).ConfirmEmailPage,
}));
const BusinessPage = lazyScreen(() => import('../pages/business-page'));
const CommunityPage = lazyScreen(() => import('../pages/community-page'));
const DealPage = lazyScreen(() => import('../pages/deal-page'));
const FavoritesPage = lazyScreen(() => import('../pages/favorites-page'));
const ExplorePage = lazyScreen(() => import('../pages/explore-page'));

const GroupPage = lazyScreen(async () => ({
  default: (await import('../pages/group-pages')).GroupPage,
}));
const MyDealsPage = lazyScreen(async () => ({
  default: (await import('../pages/voucher-pages')).MyDealsPage,
}));
const VoucherPage = lazyScreen(async () => ({
  default: (await import('../pages/voucher-pages')).VoucherPage,
}));
const LoginPage = lazyScreen(() => import('../pages/login-page'));

const MessagesPage = lazyScreen(() => import('../pages/messages-page'));
const NotificationsPage = lazyScreen(() => import('../pages/notifications-page'));
const ProfilePage = lazyScreen(() => import('../pages/profile-page'));
const ResetPasswordPage = lazyScreen(async () => ({
  default: (await import('../pages/mail-link-pages')).ResetPasswordPage,
}));

/** Every page but the landing page. */
export default function ConnectedRoutes() {
  return (
    <Connected>
      <OnDemand fallback={<Spinner />}>
        <Routes>
          <Route path={paths.login} element={<LoginPage />} />
          <Route path={paths.confirmEmail} element={<ConfirmEmailPage />} />
          <Route path={paths.resetPassword} element={<ResetPasswordPage />} />
          {PUBLIC_PAGES.map(({ path, feature, Page }) => (
            <Route key={path} element={feature && <FeatureRoutes feature={feature} />}>
              <Route path={path} element={<Page />} />
            </Route>
          ))}
          <Route element={<SignedInLayout />}>
            <Route path={paths.home} element={<HomePage />} />
            <Route path={`${paths.notifications}/*`} element={<NotificationsPage />} />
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
            <Route element={<FeatureRoutes feature="friends" />}>
              <Route path="/add/:code" element={<CommunityPage />} />
              <Route path="/messages/:id?" element={<MessagesPage />} />
            </Route>
            <Route element={<FeatureRoutes feature="groups" />}>
              <Route path={paths.myDeals} element={<MyDealsPage />} />
              <Route path="/groups/:id" element={<GroupPage />} />
              <Route path="/vouchers/:id" element={<VoucherPage />} />
            </Route>
          </Route>
          <Route
            path="*"
            element={
              <main>
                <NotFound />
              </main>
            }
          />
        </Routes>
      </OnDemand>
    </Connected>
  );
}

/** Its routes do not exist on a server where the feature is off. They do not wait to find out. */
function FeatureRoutes({ feature }: { feature: Feature }) {
  const features = configApi.useGetConfigQuery({}).data?.features;
  return features?.includes(feature) === false ? <NotFound /> : <Outlet />;
}
