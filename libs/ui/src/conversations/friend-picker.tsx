import { mdiCheck } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  BusyButton,
  DialogFrame,
  EmptyState,
  Icon,
  Link,
  ListStates,
  row,
  rowList,
  Skeleton,
} from '@synchronia/design';
import { paths, type Person } from '@synchronia/domain';
import {
  useConversationMessages,
  useFriends,
  useOpenConversation,
  useOutbox,
  useSession,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';
import emptyPicture from '../pictures/empty-community.webp';
import { UserAvatar } from '../profile/user-avatar';
import type { SentCard } from './send-to-friends';

interface Props {
  title: string;
  card: SentCard;
  onClosed(): void;
}

export default function FriendPicker({ title, card, onClosed }: Props) {
  const text = useConversationMessages();
  const { account } = useSession();
  const friends = useFriends();
  const empty = (
    <EmptyState picture={emptyPicture} text={text.share.noFriends}>
      <Button variant="contained" component={Link} to={paths.friends}>
        {text.findFriends}
      </Button>
    </EmptyState>
  );
  return (
    <DialogFrame title={title} maxWidthPx={420} onClosed={onClosed}>
      {() => (
        <Box sx={{ ...rowList, p: 2.5, pt: 0.5, overflowY: 'auto' }}>
          {account?.isVerified || account?.isDemo ? (
            <ListStates list={friends} skeleton={<Skeleton heightPx={96} />} empty={empty}>
              {(all) => all.map((one) => <FriendRow key={one._id} friend={one} card={card} />)}
            </ListStates>
          ) : (
            <ConfirmEmailPrompt reason={text.confirmFirst} />
          )}
        </Box>
      )}
    </DialogFrame>
  );
}

function FriendRow({ friend, card }: { friend: Person; card: SentCard }) {
  const text = useConversationMessages();
  const { isBusy, open } = useOpenConversation();
  const { messages, post, retry } = useOutbox();
  const [clientId, setClientId] = useState<string>();
  const unsent = messages.find(({ draft }) => draft.clientId === clientId);
  const isPosted = !!clientId && !unsent?.refusal;

  async function send() {
    if (unsent) return retry(unsent);
    const id = await open(friend._id);
    if (id) setClientId(post(id, card));
  }

  return (
    <Box sx={{ ...row, gap: 1.5 }}>
      <UserAvatar photo={friend.profileimage} sizePx={44} />
      <Typography sx={{ flex: 1, minWidth: 0, fontWeight: 600 }}>{friend.username}</Typography>
      <BusyButton
        variant={isPosted ? 'text' : 'contained'}
        isBusy={isBusy || isPosted}
        onClick={send}
        aria-label={isPosted ? undefined : text.share.sendTo(friend.username)}
        aria-live="polite"
        startIcon={isPosted && !unsent && <Icon path={mdiCheck} size={18} />}
        sx={{ flex: 'none' }}
      >
        {!isPosted ? text.send : unsent ? text.waiting : text.share.sent}
      </BusyButton>
    </Box>
  );
}
