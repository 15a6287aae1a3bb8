import { mdiSendOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import { Icon, useOverlay } from '@synchronia/design';
import { useConfig, useConversationMessages } from '@synchronia/domain/client';
import { lazy } from 'react';

const FriendPicker = lazy(() => import('./friend-picker'));

export type SentCard = { dealId: string } | { groupId: string };

/** Opens the list of friends, where one more tap sends a deal or an invitation. */
export function SendToFriends({ card }: { card: SentCard }) {
  const title = useConversationMessages().share.open['dealId' in card ? 'deal' : 'group'];
  const [dialog, open] = useOverlay((onClosed) => (
    <FriendPicker title={title} card={card} onClosed={onClosed} />
  ));
  if (!useConfig().features.includes('friends')) return null;
  return (
    <>
      <Button
        variant="outlined"
        onClick={open}
        startIcon={<Icon path={mdiSendOutline} size={20} />}
      >
        {title}
      </Button>
      {dialog}
    </>
  );
}
