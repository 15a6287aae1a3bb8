import { Box, Button, ButtonBase, GlobalStyles } from '@mui/material';
import { ErrorBoundary, Icon, Link, OnDemand, row, Spinner, useIsWide } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { type ReactNode, useRef } from 'react';
import { useLocation } from 'react-router-dom';

export interface Destination {
  to: string;
  label: string;
  icon: string;
  /** How many things wait there. */
  count?: number;
}

const BOTTOM_BAR_PX = 64;

const unprinted = { '@media print': { display: 'none' } };
const sidebar = {
  ...unprinted,
  position: 'sticky',
  top: 0,
  height: '100vh',
  overflowY: 'auto',
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  p: 2,
  borderRight: 1,
  borderColor: 'divider',
};
const sidebarItem = {
  justifyContent: 'start',
  gap: 1,
  minHeight: 48,
  px: 1.5,
  borderRadius: 0.75,
  typography: 'button',
  fontSize: '1rem',
  color: 'text.secondary',
  '&:hover': { bgcolor: 'tint.sand' },
  '&[aria-current]': { color: 'primary.main', bgcolor: 'tint.green' },
};
const bottomBar = {
  ...unprinted,
  position: 'fixed',
  inset: 'auto 0 0',
  zIndex: 'appBar',
  display: 'flex',
  height: BOTTOM_BAR_PX,
  bgcolor: 'background.paper',
  borderTop: 1,
  borderColor: 'divider',
};
const barItem = {
  flex: 1,
  minWidth: 0,
  flexDirection: 'column',
  gap: 0.25,
  typography: 'caption',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  color: 'text.secondary',
  '& svg': { boxSizing: 'content-box', px: 2, py: 0.25, borderRadius: 999 },
  '&[aria-current]': { color: 'primary.main', '& svg': { bgcolor: 'tint.green' } },
  '&.Mui-focusVisible': { outlineOffset: -3 },
};
const badge = {
  minWidth: 20,
  px: 0.75,
  borderRadius: 999,
  textAlign: 'center',
  typography: 'caption',
  fontWeight: 700,
  color: 'secondary.contrastText',
  bgcolor: 'secondary.main',
  ml: 'auto',
  position: { xs: 'absolute', lg: 'static' },
  top: 4,
  left: '55%',
};
const skipLink = {
  position: 'fixed',
  top: 8,
  left: 8,
  zIndex: 'tooltip',
  '&:not(:focus)': { top: -64 },
};
const content = {
  width: '100%',
  maxWidth: 1200,
  mx: 'auto',
  px: { xs: 2, sm: 3, lg: 4 },
  pt: { xs: 0.5, lg: 3.5 },
  pb: `${BOTTOM_BAR_PX + 24}px`,
  '&:focus-visible': { outline: 'none' },
  '@media print': { p: 0, maxWidth: 'none' },
};
// So that the bottom bar never hides what the keyboard has moved to.
const scrollRoom = <GlobalStyles styles={{ html: { scrollPaddingBottom: BOTTOM_BAR_PX + 8 } }} />;

interface Props {
  /** Says whose app this is. */
  heading: ReactNode;
  /** The sidebar's. */
  destinations: Destination[];
  /** The bottom bar's, at most five. Its last stands for every page that has none of its own. */
  mainDestinations: Destination[];
  /** At the foot of the sidebar. */
  footer: ReactNode;
  children: ReactNode;
}

/** Around every signed-in page: a sidebar on a wide screen, and two bars on a phone. Neither prints. */
export function Frame({ heading, destinations, mainDestinations, footer, children }: Props) {
  const text = useBusinessMessages().staff;
  const { pathname } = useLocation();
  const isWide = useIsWide();
  const main = useRef<HTMLElement>(null);

  const shown = isWide ? destinations : mainDestinations;
  const isAt = ({ to }: Destination) => pathname === to || pathname.startsWith(`${to}/`);
  const current = shown.find(isAt) ?? (isWide ? undefined : shown.at(-1));
  const links = shown.map(({ to, label, icon, count }) => (
    <ButtonBase
      key={to}
      component={Link}
      to={to}
      aria-current={to === current?.to ? 'page' : undefined}
      sx={isWide ? sidebarItem : barItem}
    >
      <Icon path={icon} />
      {label}
      {!!count && (
        <Box component="span" sx={badge}>
          {count}
        </Box>
      )}
    </ButtonBase>
  ));

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '100%', lg: '256px minmax(0, 1fr)' },
        '@media print': { display: 'block' },
      }}
    >
      {scrollRoom}
      <Box
        component="header"
        sx={isWide ? sidebar : { ...row, ...unprinted, minHeight: 56, px: { xs: 2, sm: 3 } }}
      >
        <Button variant="contained" onClick={() => main.current?.focus()} sx={skipLink}>
          {text.skipToContent}
        </Button>
        {heading}
        <Box
          component="nav"
          aria-label={text.navigation}
          sx={isWide ? { display: 'grid', gap: 0.5 } : bottomBar}
        >
          {links}
        </Box>
        {isWide && <Box sx={{ display: 'grid', gap: 1, mt: 'auto' }}>{footer}</Box>}
      </Box>
      <Box component="main" ref={main} tabIndex={-1} sx={content}>
        <ErrorBoundary resetKey={pathname}>
          <OnDemand fallback={<Spinner />}>{children}</OnDemand>
        </ErrorBoundary>
      </Box>
    </Box>
  );
}
