import { paths } from '@synchronia/domain';
import { ErrorBoundary, ThemeRoot } from '@synchronia/ui';
import { type ReactNode, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { useScrollMemory } from './use-scroll-memory';

/** Each entry hands in its own half ready, and the other half lazy. */
export function App({ landing, connected }: { landing: ReactNode; connected: ReactNode }) {
  const { pathname } = useLocation();
  useScrollMemory();
  return (
    <ThemeRoot>
      <ErrorBoundary resetKey={pathname}>
        <Suspense>{pathname === paths.landing ? landing : connected}</Suspense>
      </ErrorBoundary>
    </ThemeRoot>
  );
}
