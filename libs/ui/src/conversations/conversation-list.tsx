import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  clampLines,
  EmptyState,
  Link,
  ListRow,
  ListStates,
  PageHeading,
  rowList,
  RowSkeletons,
  type Selection,
  visuallyHidden,
} from '@synchronia/design';
import { type Conversation, formatClock, paths } from '@synchronia/domain';
import {
  useConversationMessages,
  useConversations,
  useDayName,
  useOutbox,
  useSession,
} from '@synchronia/domain/client';
import { UnreadBadge } from '../notifications/unread-badge';
import emptyPicture from '../pictures/empty-community.webp';
import { UserAvatar } from '../profile/user-avatar';
import { PushOffer } from '../push/push-offer';
import { UnsentBubble } from './bubbles';

const rowEnd = { display: 'grid', gap: 0.5, justifyItems: 'end', typography: 'caption' };

/** The shopper's conversations, the latest first. */
export function ConversationList({ selectedId, linkTo }: Selection) {
  const text = useConversationMessages();
  const list = useConversations();
  const unsent = useOutbox().messages;
  const userId = useSession().account?._id;
  const dayName = useDayName();
  // Their conversation has ended, or the list is out of reach, so this is the only place left to read them.
  const stranded = unsent.filter(
    ({ conversationId: id }) =>
      !list.isLoading && id !== selectedId && !list.items.some(({ _id }) => _id === id),
  );

  function preview({ _id, groupId, lastMessage }: Conversation) {
    const own = unsent.filter(({ conversationId }) => conversationId === _id);
    if (own.length) return own.some(({ refusal }) => refusal) ? text.notSent : text.waiting;
    if (!lastMessage) return text.noMessages;
    const { senderId, senderName, cardKind } = lastMessage;
    const writer = senderId === userId ? text.you : groupId && senderName;
    const said = lastMessage.text || (cardKind && text.cards[cardKind]);
    return writer ? `${writer}: ${said}` : said;
  }

  function when(instant: string) {
    const day = dayName(instant);
    return day === text.today ? formatClock(instant) : day;
  }

  const empty = (
    <EmptyState picture={emptyPicture} text={text.empty}>
      <Button variant="contained" component={Link} to={paths.friends}>
        {text.findFriends}
      </Button>
    </EmptyState>
  );
  return (
    <Box sx={rowList}>
      <Box sx={{ mb: 0.5 }}>
        <PageHeading>{text.title}</PageHeading>
      </Box>
      {list.items.length > 0 && <PushOffer />}
      {stranded.map((message) => (
        <UnsentBubble key={message.draft.clientId} message={message} />
      ))}
      <ListStates list={list} skeleton={<RowSkeletons heightPx={74} />} empty={empty}>
        {(items) =>
          items.map((conversation) => {
            const { _id, title, picture, lastMessage, unreadCount } = conversation;
            return (
              <ListRow
                key={_id}
                link={linkTo(_id)}
                isSelected={_id === selectedId}
                picture={<UserAvatar photo={picture} sizePx={48} />}
                title={title}
                end={
                  <Box sx={rowEnd}>
                    {lastMessage && when(lastMessage.createdAt)}
                    <UnreadBadge count={unreadCount} />
                    {unreadCount > 0 && <Box sx={visuallyHidden}>{text.unread(unreadCount)}</Box>}
                  </Box>
                }
              >
                <Box sx={{ ...clampLines(1), ...(unreadCount && { color: 'text.primary' }) }}>
                  {preview(conversation)}
                </Box>
              </ListRow>
            );
          })
        }
      </ListStates>
    </Box>
  );
}

/** Stands beside `ConversationList` until one is chosen. */
export const ConversationPrompt = () => (
  <EmptyState picture={emptyPicture} text={useConversationMessages().prompt} />
);
