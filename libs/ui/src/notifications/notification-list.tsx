import { mdiBellCogOutline, mdiCellphoneCog, mdiDeleteSweepOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import {
  ConfirmDialog,
  Icon,
  Link,
  ListStates,
  NothingYet,
  PageHeading,
  row,
  Skeleton,
} from '@synchronia/design';
import { paths } from '@synchronia/domain';
import {
  useConfig,
  useMessages,
  useNotifications,
  usePushMessages,
} from '@synchronia/domain/client';
import { useRef, useState } from 'react';
import emptyPicture from '../pictures/empty-notifications.webp';
import { PushOffer } from '../push/push-offer';
import { PUSH_SETTINGS_PATH } from '../push/settings-path';
import { NotificationCard } from './notification-card';

const column = { display: 'grid', gridTemplateColumns: '100%', gap: 1.5 };

const skeleton = (
  <Box sx={column}>
    {Array.from({ length: 4 }, (_, index) => (
      <Skeleton key={index} heightPx={120} />
    ))}
  </Box>
);

/** The user's notifications. Showing it marks them read. */
export function NotificationList() {
  const text = useMessages().notifications;
  const { list, isNew, removeOne, removeAll } = useNotifications();
  const pushHeading = usePushMessages().heading;
  const { features } = useConfig();
  const [isAsking, setIsAsking] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  // The button that was pressed is about to go, and would drop the keyboard at the page's top.
  const keepFocus = () => frame.current?.focus({ preventScroll: true });

  return (
    <Box ref={frame} tabIndex={-1} sx={{ maxWidth: 760, '&:focus-visible': { outline: 'none' } }}>
      <Box sx={{ ...row, justifyContent: 'space-between', gap: 1, mb: 2 }}>
        <PageHeading>{text.heading}</PageHeading>
        {features.includes('alerts') && (
          <IconButton
            component={Link}
            to={paths.alerts}
            aria-label={text.alerts}
            title={text.alerts}
            sx={{ ml: 'auto' }}
          >
            <Icon path={mdiBellCogOutline} />
          </IconButton>
        )}
        <IconButton
          aria-label={text.deleteAll}
          title={text.deleteAll}
          disabled={!list.items.length}
          onClick={() => setIsAsking(true)}
        >
          <Icon path={mdiDeleteSweepOutline} />
        </IconButton>
      </Box>
      {features.includes('friends') && (
        <Box sx={{ ...column, gap: 0.5, mt: -2, mb: 1.5 }}>
          <Button
            component={Link}
            to={PUSH_SETTINGS_PATH}
            startIcon={<Icon path={mdiCellphoneCog} size={20} />}
            sx={{ justifySelf: 'start', ml: -0.5, px: 1 }}
          >
            {pushHeading}
          </Button>
          <PushOffer />
        </Box>
      )}
      <ListStates
        list={list}
        skeleton={skeleton}
        empty={
          <NothingYet
            picture={emptyPicture}
            heading={<Typography variant="h2">{text.emptyTitle}</Typography>}
            text={text.emptyText}
          />
        }
      >
        {(notifications) => (
          <Box sx={column}>
            {notifications.map((notification) => (
              <NotificationCard
                key={notification._id}
                notification={notification}
                isNew={isNew(notification)}
                onDelete={() => removeOne(notification).then(keepFocus)}
              />
            ))}
          </Box>
        )}
      </ListStates>
      {isAsking && (
        <ConfirmDialog
          title={text.deleteAll}
          question={text.deleteAllQuestion}
          confirmLabel={text.confirmDeleteAll}
          keepLabel={text.keepAll}
          onConfirm={removeAll}
          onClosed={() => {
            setIsAsking(false);
            if (!list.items.length) keepFocus();
          }}
        />
      )}
    </Box>
  );
}
