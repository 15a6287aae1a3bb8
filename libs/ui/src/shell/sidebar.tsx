import {
  mdiAccountCircleOutline,
  mdiAccountGroupOutline,
  mdiBellOutline,
  mdiHeartOutline,
  mdiHomeVariantOutline,
  mdiLogout,
  mdiMagnify,
  mdiMessageOutline,
  mdiTicketOutline,
} from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { Brand, Icon, row } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import {
  useConfig,
  useMessages,
  useSession,
  useUnreadCount,
  useUnreadMessages,
} from '@synchronia/domain/client';
import { Link, NavLink } from 'react-router-dom';
import { describeUnread, UnreadBadge } from '../notifications/unread-badge';
import { UserAvatar } from '../profile/user-avatar';

/** Each `name` is a key of both `paths` and `messages.shell`. */
export const destinations = [
  { name: 'home', icon: mdiHomeVariantOutline, isMain: true },
  { name: 'explore', icon: mdiMagnify, isMain: true },
  { name: 'favorites', icon: mdiHeartOutline, isMain: true },
  { name: 'community', icon: mdiAccountGroupOutline, isMain: true },
  { name: 'notifications', icon: mdiBellOutline, isMain: false },
  { name: 'profile', icon: mdiAccountCircleOutline, isMain: true },
] as const;

/** Each only where its feature is on. They come last, so that nothing moves when that becomes known. */
const extras = [
  { name: 'myDeals', icon: mdiTicketOutline, feature: 'groups' },
  { name: 'conversations', icon: mdiMessageOutline, feature: 'friends' },
] as const;

export function useExtras() {
  const { features } = useConfig();
  return extras.filter(({ feature }) => features.includes(feature));
}

/** By a destination's name. */
export const useUnreadCounts = (): Partial<Record<string, number>> => ({
  notifications: useUnreadCount(),
  conversations: useUnreadMessages(),
});

const item = {
  justifyContent: 'start',
  gap: 1,
  minHeight: 48,
  px: 1.5,
  borderRadius: 0.75,
  typography: 'button',
  fontSize: '1rem',
  whiteSpace: 'nowrap',
  color: 'text.secondary',
  '&:hover': { bgcolor: 'tint.sand' },
  '&[aria-current]': { color: 'primary.main', bgcolor: 'tint.green' },
  '&.Mui-disabled': { opacity: 0.5 },
};

export function Sidebar({ onNavigate }: { onNavigate?(): void }) {
  const messages = useMessages();
  const { status, account, failure, signOut } = useSession();
  const entries = [...destinations, ...useExtras()];
  const isLoading = status !== 'signedIn';
  const unread = useUnreadCounts();

  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', gap: 2, minHeight: '100%', p: 2 }}>
      <Box inert={isLoading} onClick={onNavigate} sx={{ px: 1, pt: 1 }}>
        <Brand component={Link} to={paths.home} />
      </Box>
      <Box component="nav" aria-label={messages.shell.sidebar} sx={{ display: 'grid', gap: 0.5 }}>
        {entries.map(({ name, icon }) => (
          <ButtonBase
            key={name}
            component={NavLink}
            to={paths[name]}
            disabled={isLoading}
            onClick={onNavigate}
            {...describeUnread(unread[name] ?? 0, messages)}
            sx={item}
          >
            <Icon path={icon} />
            {messages.shell[name]}
            <UnreadBadge count={unread[name] ?? 0} sx={{ ml: 'auto' }} />
          </ButtonBase>
        ))}
      </Box>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          mt: 'auto',
          pt: 2,
          borderTop: 1,
          borderColor: 'divider',
        }}
      >
        <Box sx={{ ...row, gap: 1.25, px: 1, pb: 1 }}>
          <UserAvatar photo={account?.profileimage ?? ''} sizePx={36} />
          <Typography noWrap variant="subtitle2" component="p">
            {account?.username}
          </Typography>
        </Box>
        <ButtonBase disabled={isLoading && !failure} onClick={signOut} sx={item}>
          <Icon path={mdiLogout} />
          {messages.shell.logOut}
        </ButtonBase>
      </Box>
    </Box>
  );
}
