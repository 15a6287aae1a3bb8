import {
  mdiAccountCheckOutline,
  mdiAccountPlusOutline,
  mdiBellOutline,
  mdiCalendarClockOutline,
  mdiClockOutline,
  mdiHandWaveOutline,
  mdiMessageTextOutline,
  mdiTagOutline,
  mdiTrashCanOutline,
} from '@mdi/js';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Hint, Icon, IconAction, Link, panel, row, useRemoval } from '@synchronia/design';
import { formatMoment, type Notification, pathTo } from '@synchronia/domain';
import { useConfig, useMessages } from '@synchronia/domain/client';

const ICONS: Record<string, string> = {
  welcome: mdiHandWaveOutline,
  'price-drop': mdiTagOutline,
  'deal-ending': mdiClockOutline,
  message: mdiMessageTextOutline,
  'friend-request': mdiAccountPlusOutline,
  'friend-accepted': mdiAccountCheckOutline,
  'plan-reminder': mdiCalendarClockOutline,
  'plan-moved': mdiCalendarClockOutline,
};

const card = {
  ...panel,
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: '48px minmax(0, 1fr) auto',
  alignItems: 'start',
  columnGap: 1.5,
  p: 2,
  pb: 1.5,
  overflowWrap: 'anywhere',
  '&:hover': { borderColor: 'tint.fieldBorder' },
};
// The title's link covers the card, and the buttons sit above it.
const coveringLink = {
  color: 'inherit',
  textDecoration: 'none',
  '&::after': { content: '""', position: 'absolute', inset: 0 },
};
const newMark = {
  px: 1,
  borderRadius: 1,
  typography: 'caption',
  fontWeight: 700,
  color: 'secondary.contrastText',
  bgcolor: 'secondary.main',
};

interface Props {
  notification: Notification;
  isNew: boolean;
  onDelete(): unknown;
}

export function NotificationCard({ notification, isNew, onDelete }: Props) {
  const messages = useMessages();
  const text = messages.notifications;
  const { notificationTitleHeader: title, notificationType, createdAt } = notification;
  const link = pathTo(notification.target);
  const { links } = useConfig();
  const removal = useRemoval(onDelete);

  return (
    <Box component="article" data-testid="notification" sx={card}>
      <Avatar
        src={notification.notificationLogoUrl || undefined}
        alt=""
        sx={{ width: 48, height: 48, color: 'primary.main', bgcolor: 'tint.green' }}
      >
        <Icon path={ICONS[notificationType] ?? mdiBellOutline} />
      </Avatar>
      <div>
        <Typography variant="subtitle1" component="h2" sx={{ fontWeight: 700, lineHeight: 1.35 }}>
          <Box component={Link} to={link} sx={coveringLink}>
            {title}
          </Box>
        </Typography>
        <Hint sx={{ mt: 0.5, mr: -4 }}>{notification.notificationContent}</Hint>
      </div>
      <IconAction
        label={text.deleteOne(title)}
        {...removal}
        sx={{ mt: -1, mx: -1 }}
        icon={mdiTrashCanOutline}
        sizePx={20}
      />
      <Box
        sx={{ ...row, flexWrap: 'wrap', gap: 1, mt: 1, gridColumn: { xs: '1 / -1', sm: '2 / -1' } }}
      >
        {isNew && <Box sx={newMark}>{text.isNew}</Box>}
        <Typography
          variant="caption"
          component="time"
          dateTime={createdAt}
          sx={{ color: 'text.secondary' }}
        >
          {formatMoment(createdAt, messages.general.language)}
        </Typography>
        <Box sx={{ ...row, gap: 0.5, ml: 'auto' }}>
          <Button
            href={links.appStore}
            target="_blank"
            rel="noreferrer"
            sx={{ px: 1, color: 'text.secondary', typography: 'body2' }}
          >
            {text.viewInApp}
          </Button>
          <Button variant="outlined" component={Link} to={link} sx={{ flex: 'none' }}>
            {text.open}
          </Button>
        </Box>
      </Box>
    </Box>
  );
}
