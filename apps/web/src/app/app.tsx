import { ErrorBoundary, lazyScreen, OnDemand, PageRouter } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useLocation, useNavigate } from 'react-router-dom';
import ConnectedRoutes from './connected-routes';
import { useScrollMemory } from './use-scroll-memory';

const LandingPage = lazyScreen(() => import('../pages/landing-page'));

export default function App() {
  return (
    <PageRouter>
      <Pages />
    </PageRouter>
  );
}

function Pages() {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  useScrollMemory();
  return (
    <ErrorBoundary resetKey={pathname}>
      <OnDemand>
        {pathname === paths.landing ? (
          <LandingPage onAdmitted={() => navigate(paths.login)} />
        ) : (
          <ConnectedRoutes />
        )}
      </OnDemand>
    </ErrorBoundary>
  );
}
