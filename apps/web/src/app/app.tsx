import { ErrorBoundary, lazyScreen, OnDemand, PageRouter } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import ConnectedRoutes from './connected-routes';
import { useScrollMemory } from './use-scroll-memory';

const LandingPage = lazyScreen(() => import('../pages/landing-page'));

interface Props {
  /** For a page that the server drew: called once the app has taken it over. */
  onTakenOver?(): void;
}

export default function App({ onTakenOver }: Props) {
  useEffect(() => onTakenOver?.(), [onTakenOver]);
  return (
    <PageRouter>
      <Pages isFromServer={!!onTakenOver} />
    </PageRouter>
  );
}

function Pages({ isFromServer }: { isFromServer: boolean }) {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  useScrollMemory(isFromServer);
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
