import displayFontUrl from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff2';
import GlobalStyles from '@mui/material/GlobalStyles';
import { paths } from '@synchronia/domain';
import { DISPLAY_FONT, ErrorBoundary, ThemeRoot } from '@synchronia/ui';
import { type ReactNode, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { useScrollMemory } from './use-scroll-memory';

const displayFont = (
  <GlobalStyles
    styles={{
      '@font-face': {
        fontFamily: DISPLAY_FONT,
        fontWeight: 700,
        // A font that comes late waits for the next page, so that text never blocks or shifts.
        fontDisplay: 'optional',
        src: `url(${displayFontUrl}) format("woff2")`,
      },
    }}
  />
);

/** Each entry hands in its own half ready, and the other half lazy. */
export function App({ landing, connected }: { landing: ReactNode; connected: ReactNode }) {
  const { pathname } = useLocation();
  useScrollMemory();
  return (
    <ThemeRoot>
      {displayFont}
      <ErrorBoundary resetKey={pathname}>
        <Suspense>{pathname === paths.landing ? landing : connected}</Suspense>
      </ErrorBoundary>
    </ThemeRoot>
  );
}
