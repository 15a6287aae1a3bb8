import { mdiBellPlusOutline } from '@mdi/js';
import IconButton from '@mui/material/IconButton';
import { Icon, useOverlay } from '@synchronia/design';
import { useConfig, useMessages } from '@synchronia/domain/client';
import { lazy } from 'react';
import type { FeedView } from './save-area-dialog';

const SaveAreaDialog = lazy(() => import('./save-area-dialog'));

/** All of alerts that the feed loads until it is pressed. */
export function SaveAreaButton(view: FeedView) {
  const messages = useMessages();
  const [dialog, open] = useOverlay((onClosed) => <SaveAreaDialog {...view} onClosed={onClosed} />);
  const label = messages.deals.alertMe;
  if (!useConfig().features.includes('alerts')) return null;
  return (
    <>
      <IconButton color="primary" aria-label={label} title={label} onClick={open}>
        <Icon path={mdiBellPlusOutline} size={20} />
      </IconButton>
      {dialog}
    </>
  );
}
