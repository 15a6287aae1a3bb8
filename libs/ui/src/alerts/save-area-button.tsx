/** @jsxImportSource @emotion/react */
import { mdiBellPlusOutline } from '@mdi/js';
import { Icon, lazyScreen, looks, useOverlay } from '@synchronia/design';
import { useConfig, useMessages } from '@synchronia/domain/client';
import type { FeedView } from './save-area-dialog';

const SaveAreaDialog = lazyScreen(() => import('./save-area-dialog'));

/** All of alerts that the feed loads until it is pressed. */
export function SaveAreaButton(view: FeedView) {
  const messages = useMessages();
  const [dialog, open] = useOverlay((onClosed) => <SaveAreaDialog {...view} onClosed={onClosed} />);
  const label = messages.deals.alertMe;
  if (!useConfig().features.includes('alerts')) return null;
  return (
    <>
      <button type="button" css={looks.iconButton} aria-label={label} title={label} onClick={open}>
        <Icon path={mdiBellPlusOutline} size={20} />
      </button>
      {dialog}
    </>
  );
}
