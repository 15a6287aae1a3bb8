import {
  ErrorBoundary,
  OnDemand,
  replacePage,
  setPageOwner,
  Spinner,
  usePage,
} from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useSession } from '@synchronia/domain/client';
import { AppShell } from '@synchronia/ui';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { forgetPlaces } from './use-scroll-memory';

export function SignedInLayout({ children = <Outlet /> }: { children?: ReactNode }) {
  const { status, identity, endedBy } = useSession();
  const { pathname, search } = useLocation();
  const { key, owner } = usePage();
  const [arrivedSignedOut] = useState(status === 'signedOut');

  // A tab's history cannot be erased, and its addresses hold names and searches. So each entry
  // is marked with whose it is, and anyone else who comes back to it is led away.
  const uid = identity?.uid;
  const isAnothers = Boolean(owner && uid && owner !== uid);
  useLayoutEffect(() => {
    if (isAnothers) replacePage(paths.home);
    if (uid && owner !== uid) setPageOwner(uid);
    if (isAnothers || status === 'signedOut') forgetPlaces();
  }, [key, owner, uid, isAnothers, status]);

  if (status === 'signedOut') {
    if (endedBy === 'signedOut' && !arrivedSignedOut)
      return <Navigate to={paths.landing} replace />;
    // A deletion leads here too, since the landing page shows no toasts.
    const hasLeft = owner && (endedBy === 'signedOut' || endedBy === 'deleted');
    return (
      <Navigate
        to={paths.login}
        state={hasLeft ? undefined : { returnTo: pathname + search }}
        replace
      />
    );
  }
  if (isAnothers) return null;
  return (
    <AppShell>
      <ErrorBoundary resetKey={pathname}>
        <OnDemand fallback={<Spinner />}>{children}</OnDemand>
      </ErrorBoundary>
    </AppShell>
  );
}
