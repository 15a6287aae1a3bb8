import { mdiBellPlusOutline } from '@mdi/js';
import IconButton from '@mui/material/IconButton';
import { Icon, OnDemand } from '@synchronia/design';
import { useConfig, useMessages } from '@synchronia/domain/client';
import { lazy, useState } from 'react';
import type { FeedView } from './save-area-dialog';

const SaveAreaDialog = lazy(() => import('./save-area-dialog'));

/** All of alerts that the feed loads until it is pressed. */
export function SaveAreaButton(view: FeedView) {
  const messages = useMessages();
  const [isOpen, setIsOpen] = useState(false);
  const label = messages.deals.alertMe;
  if (!useConfig().features.includes('alerts')) return null;
  return (
    <>
      <IconButton color="primary" aria-label={label} title={label} onClick={() => setIsOpen(true)}>
        <Icon path={mdiBellPlusOutline} size={20} />
      </IconButton>
      {isOpen && (
        <OnDemand>
          <SaveAreaDialog {...view} onClosed={() => setIsOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}
