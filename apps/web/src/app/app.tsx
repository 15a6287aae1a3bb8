import { paths } from '@synchronia/domain';
import { ErrorBoundary } from '@synchronia/ui';
import { lazy, Suspense } from 'react';
import { BrowserRouter, useLocation, useNavigate } from 'react-router-dom';
import ConnectedRoutes from './connected-routes';
import { useScrollMemory } from './use-scroll-memory';

const LandingPage = lazy(() => import('../pages/landing-page'));

export default function App() {
  return (
    <BrowserRouter useTransitions={false}>
      <Pages />
    </BrowserRouter>
  );
}

function Pages() {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  useScrollMemory();
  return (
    <ErrorBoundary resetKey={pathname}>
      <Suspense>
        {pathname === paths.landing ? (
          <LandingPage onAdmitted={() => navigate(paths.login)} />
        ) : (
          <ConnectedRoutes />
        )}
      </Suspense>
    </ErrorBoundary>
  );
}
