import { useSession } from '@synchronia/domain/client';
import { VisitorShell } from '@synchronia/ui';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { SignedInLayout } from './signed-in-layout';

interface Props {
  /** The app's own page of the same thing, which a signed-in shopper is led to. */
  appPath?: string;
  children: ReactNode;
}

/** A public page is drawn for a visitor, until it turns out that someone is signed in. */
export function PublicLayout({ appPath, children }: Props) {
  const { identity } = useSession();
  const { search } = useLocation();
  if (!identity) return <VisitorShell>{children}</VisitorShell>;
  if (appPath) return <Navigate to={appPath + search} replace />;
  return <SignedInLayout>{children}</SignedInLayout>;
}
