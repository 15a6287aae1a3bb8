import { mdiDotsHorizontal } from '@mdi/js';
import { Box } from '@mui/material';
import { NotFound } from '@synchronia/design';
import { backOfficePaths } from '@synchronia/domain';
import { useBusinessMessages, useDeviceSession, useStaff } from '@synchronia/domain/business';
import { type ComponentType, lazy } from 'react';
import { Navigate, Outlet, Route, Routes, useMatch, useNavigate } from 'react-router-dom';
import { MpesaWarning } from '../page/mpesa-warning';
import TillPage from '../till/till-page';
import { DeviceSettings } from './device-settings';
import { AppMark, Doorway, SignedIn } from './doorway';
import { Frame } from './frame';
import { type PlaceName, PLACES, usePlaces } from './places';

const ApplyPage = lazy(() => import('../applications/apply-page'));
const JoinPage = lazy(() => import('../team/join-page'));
const RecoverPage = lazy(() => import('../team/recover-page'));
const WelcomePage = lazy(() => import('../team/welcome-page'));
const MorePage = lazy(() => import('./more-page'));

const PAGES: Record<PlaceName, ComponentType> = {
  till: TillPage,
  today: lazy(() => import('../today/today-page')),
  deals: lazy(() => import('../deals/deal-routes')),
  figures: lazy(() => import('../figures/figures-page')),
  page: lazy(() => import('../page/page-editor')),
  reviews: lazy(() => import('../voice/reviews-page')),
  updates: lazy(() => import('../voice/updates-page')),
  poster: lazy(() => import('../page/poster-page')),
  team: lazy(() => import('../team/team-page')),
};

const MORE = '/biz/more';
const DEALS = '/biz/deals';

export function BusinessRoutes() {
  const { businessId } = useDeviceSession();
  return (
    <Routes>
      <Route
        element={
          <Doorway>
            <Outlet />
          </Doorway>
        }
      >
        <Route path={backOfficePaths.apply} element={<ApplyPage />} />
        <Route path={backOfficePaths.join} element={<JoinPage />} />
        <Route path={backOfficePaths.recover} element={<RecoverPage />} />
      </Route>
      <Route
        path="*"
        element={
          <SignedIn otherwise={<WelcomePage />}>
            {/* Nothing that was typed for one branch is sent to another. */}
            <Business key={businessId} />
          </SignedIn>
        }
      />
    </Routes>
  );
}

const notice = {
  mb: 2,
  px: 1.5,
  py: 1,
  borderRadius: 0.75,
  typography: 'body2',
  bgcolor: 'tint.coral',
};

function Business() {
  const { staff: text } = useBusinessMessages();
  const { isOwner, isRemoved } = useStaff();
  const places = usePlaces();
  const more = { to: MORE, label: text.places.more, icon: mdiDotsHorizontal };
  const main = places.filter(({ name }) => !(name in text.hints));

  return (
    <Frame
      heading={<BranchChoice />}
      destinations={places}
      mainDestinations={[...main, more]}
      footer={<DeviceSettings />}
    >
      {isRemoved && <Box sx={notice}>{text.businessRemoved}</Box>}
      {isOwner && !isRemoved && <MpesaWarning />}
      <Routes>
        {PLACES.map(({ name, to }) => {
          const Page = PAGES[name];
          // A switch of branch, or the operator, can close the page that is open.
          const isOpen = places.some((place) => place.name === name);
          return (
            <Route
              key={name}
              path={name === 'deals' ? `${to}/*` : to}
              element={isOpen ? <Page /> : <Navigate replace to={places[0]?.to ?? MORE} />}
            />
          );
        })}
        <Route path={MORE} element={<MorePage />} />
        <Route path="*" element={<NotFound />} />
      </Routes>
    </Frame>
  );
}

const choice = {
  width: '100%',
  minHeight: 44,
  font: 'inherit',
  color: 'inherit',
  bgcolor: 'background.default',
  border: 0,
  textOverflow: 'ellipsis',
  cursor: 'pointer',
  '&:focus-visible': { outlineOffset: -3 },
};

function BranchChoice() {
  const text = useBusinessMessages().staff;
  const { memberships, switchBusiness } = useDeviceSession();
  const open = useStaff();
  const navigate = useNavigate();
  const isOnOneDeal = useMatch(`${DEALS}/:id/:task`) !== null;
  if (memberships.length < 2) return <AppMark>{open.business}</AppMark>;

  function choose(businessId: string) {
    // The other branch has no such deal.
    if (isOnOneDeal) void navigate(DEALS, { replace: true });
    void switchBusiness(businessId);
  }

  return (
    <AppMark>
      <Box
        component="select"
        aria-label={text.branch}
        value={open.businessId}
        onChange={({ target }) => choose(target.value)}
        sx={choice}
      >
        {memberships.map(({ businessId, business, place }) => (
          <option key={businessId} value={businessId}>
            {place ? `${business} · ${place}` : business}
          </option>
        ))}
      </Box>
    </AppMark>
  );
}
