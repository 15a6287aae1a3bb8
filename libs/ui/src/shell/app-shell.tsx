import { mdiCloudOffOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import GlobalStyles from '@mui/material/GlobalStyles';
import { AtWidth, FailureState, Icon, row, Spinner } from '@synchronia/design';
import { useIsOffline, useMessages, useSession } from '@synchronia/domain/client';
import { type ReactNode, useRef } from 'react';
import { DemoNotice } from './demo-notice';
import { BOTTOM_BAR_PX, BottomBar, PhoneTopBar } from './phone-bars';
import { Sidebar } from './sidebar';

const sidebarColumn = {
  position: 'sticky',
  top: 0,
  height: '100dvh',
  overflowY: 'auto',
  borderRight: 1,
  borderColor: 'divider',
};
const skipLink = {
  position: 'fixed',
  top: 8,
  left: 8,
  zIndex: 'tooltip',
  '&:not(:focus)': { top: -64 },
};
// So that the bottom bar never hides what the keyboard has moved to.
const scrollRoom = <GlobalStyles styles={{ html: { scrollPaddingBottom: BOTTOM_BAR_PX + 8 } }} />;

/** The frame of every signed-in page. It draws `children` only once the user is known. */
export function AppShell({ children }: { children: ReactNode }) {
  const text = useMessages().shell;
  const { status, failure, retry } = useSession();
  const main = useRef<HTMLElement>(null);
  const isLoading = status !== 'signedIn';

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { xs: '100%', lg: '240px minmax(0, 1fr)' } }}>
      {scrollRoom}
      <Button variant="contained" onClick={() => main.current?.focus()} sx={skipLink}>
        {text.skipToContent}
      </Button>
      <AtWidth is="wide">
        <Box component="header" sx={sidebarColumn}>
          <Sidebar />
        </Box>
      </AtWidth>
      <AtWidth is="narrow">
        <PhoneTopBar isLoading={isLoading} />
      </AtWidth>
      <Box
        component="main"
        ref={main}
        tabIndex={-1}
        sx={{
          width: '100%',
          maxWidth: 1520,
          mx: 'auto',
          px: { xs: 2, sm: 3, lg: 4 },
          pt: { xs: 0.5, lg: 3.5 },
          pb: `${BOTTOM_BAR_PX + 24}px`,
          '&:focus-visible': { outline: 'none' },
        }}
      >
        {!isLoading && <DemoNotice />}
        {!isLoading && <OfflineNotice />}
        {isLoading ? <Spinner /> : children}
        {failure && <FailureState failure={failure} onRetry={retry} />}
      </Box>
      <AtWidth is="narrow">
        <BottomBar isLoading={isLoading} />
      </AtWidth>
    </Box>
  );
}

const notice = {
  ...row,
  gap: 1.25,
  mb: 1.5,
  px: 1.5,
  py: 1,
  borderRadius: 0.75,
  typography: 'body2',
  bgcolor: 'tint.sand',
  '& svg': { flex: 'none' },
};

function OfflineNotice() {
  const messages = useMessages();
  if (!useIsOffline()) return null;
  return (
    <Box role="status" sx={notice}>
      <Icon path={mdiCloudOffOutline} size={22} />
      {messages.shell.offlineNotice}
    </Box>
  );
}
