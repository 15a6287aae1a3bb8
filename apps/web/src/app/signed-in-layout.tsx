import { paths } from '@synchronia/domain';
import { useSession } from '@synchronia/domain/client';
import { AppShell, ErrorBoundary, Spinner, OnDemand } from '@synchronia/ui';
import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';

export function SignedInLayout() {
  const { status, endedBy } = useSession();
  const { pathname, search } = useLocation();
  const [arrivedSignedOut] = useState(status === 'signedOut');

  if (status === 'signedOut') {
    if (endedBy === 'signedOut' && !arrivedSignedOut) return <Navigate to={paths.landing} />;
    // Not the landing page, which shows no toasts, and with no way back to the deletion form.
    if (endedBy === 'deleted' && !arrivedSignedOut) return <Navigate to={paths.login} replace />;
    return <Navigate to={paths.login} state={{ returnTo: pathname + search }} replace />;
  }
  return (
    <AppShell>
      <ErrorBoundary resetKey={pathname}>
        <OnDemand fallback={<Spinner />}>
          <Outlet />
        </OnDemand>
      </ErrorBoundary>
    </AppShell>
  );
}
