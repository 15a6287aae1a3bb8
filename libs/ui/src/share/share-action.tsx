import { mdiShareVariantOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import { Icon, useOverlay } from '@synchronia/design';
import { useConfig, useMessages } from '@synchronia/domain/client';
import { lazy } from 'react';

const ShareDialog = lazy(() => import('./share-buttons'));

/** Offers the public page at `path`, with `text` to go before its link. */
export function ShareAction({ path, text }: { path: string; text: string }) {
  const messages = useMessages();
  const [dialog, open] = useOverlay((onClosed) => (
    <ShareDialog link={{ url: location.origin + path, text }} onClosed={onClosed} />
  ));
  if (!useConfig().features.includes('share')) return null;
  return (
    <>
      <Button
        variant="outlined"
        onClick={open}
        startIcon={<Icon path={mdiShareVariantOutline} size={20} />}
      >
        {messages.share.action}
      </Button>
      {dialog}
    </>
  );
}
