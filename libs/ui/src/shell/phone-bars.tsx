import { mdiMenu } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import IconButton from '@mui/material/IconButton';
import { Brand, Icon, IconAction, row, useOverlay } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { lazy, memo } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { describeUnread, UnreadBadge } from '../notifications/unread-badge';
import { destinations, useExtras, useUnreadCounts } from './sidebar';

const SidebarDrawer = lazy(() => import('./sidebar-drawer'));

export const BOTTOM_BAR_PX = 64;

// A name that does not fit drops to a line that is cut off, which leaves the logo.
const brandRoom = {
  minWidth: 0,
  '& a': { flexWrap: 'wrap', height: 44, overflow: 'hidden', whiteSpace: 'nowrap' },
  '& img': { my: 0.75 },
};

export const PhoneTopBar = memo(function PhoneTopBar({ isLoading }: { isLoading: boolean }) {
  const messages = useMessages();
  const text = messages.shell;
  const [drawer, showDrawer] = useOverlay((onClosed) => <SidebarDrawer onClosed={onClosed} />);
  const entries = [...useExtras(), ...destinations.filter(({ isMain }) => !isMain)];
  const unread = useUnreadCounts();

  return (
    <Box component="header" sx={{ ...row, gap: 0.5, height: 56, px: { xs: 0.75, sm: 1.75 } }}>
      <IconAction label={text.openMenu} onClick={showDrawer} icon={mdiMenu} />
      <Box sx={brandRoom}>
        <Brand component={Link} to={paths.home} />
      </Box>
      <Box sx={{ display: 'flex', ml: 'auto' }}>
        {entries.map(({ name, icon }) => (
          <Box key={name} sx={{ position: 'relative', display: 'flex' }}>
            <IconButton
              component={NavLink}
              to={paths[name]}
              aria-label={text[name]}
              {...describeUnread(unread[name] ?? 0, messages)}
              disabled={isLoading}
            >
              <Icon path={icon} />
            </IconButton>
            <UnreadBadge
              count={unread[name] ?? 0}
              sx={{ position: 'absolute', top: 0, right: 0, pointerEvents: 'none' }}
            />
          </Box>
        ))}
      </Box>
      {drawer}
    </Box>
  );
});

const tab = {
  flex: 1,
  maxWidth: 120,
  flexDirection: 'column',
  gap: 0.25,
  fontSize: '0.6875rem',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  color: 'text.secondary',
  '& svg': { boxSizing: 'content-box', px: 1.75, py: 0.375, borderRadius: 1 },
  '&[aria-current]': { color: 'primary.main', '& svg': { bgcolor: 'tint.green' } },
  '&.Mui-focusVisible:focus': { outlineOffset: -4 },
  '&.Mui-disabled': { opacity: 0.5 },
};

export const BottomBar = memo(function BottomBar({ isLoading }: { isLoading: boolean }) {
  const text = useMessages().shell;
  return (
    <Box
      component="nav"
      aria-label={text.bottomBar}
      sx={{
        position: 'fixed',
        inset: 'auto 0 0',
        zIndex: 'appBar',
        display: 'flex',
        justifyContent: 'center',
        height: BOTTOM_BAR_PX,
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      {destinations
        .filter(({ isMain }) => isMain)
        .map(({ name, icon }) => (
          <ButtonBase key={name} component={NavLink} to={paths[name]} disabled={isLoading} sx={tab}>
            <Icon path={icon} />
            {text[name]}
          </ButtonBase>
        ))}
    </Box>
  );
});
