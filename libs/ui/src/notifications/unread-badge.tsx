import Box from '@mui/material/Box';
import type { Messages } from '@synchronia/domain';

const MAX_SHOWN = 99;

const badge = {
  minWidth: 20,
  px: 0.75,
  borderRadius: 1,
  fontSize: '0.75rem',
  fontWeight: 700,
  lineHeight: '20px',
  textAlign: 'center',
  color: 'secondary.contrastText',
  bgcolor: 'secondary.main',
};

/** For the link that holds the badge: its name stays the same, and the count is read after it. */
export const describeUnread = (count: number, messages: Messages) =>
  count ? { 'aria-description': messages.notifications.unread(count) } : {};

export function UnreadBadge({ count, sx }: { count: number; sx: object }) {
  if (!count) return null;
  return (
    <Box component="span" aria-hidden data-testid="unread-count" sx={{ ...badge, ...sx }}>
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
    </Box>
  );
}
