import Box from '@mui/material/Box';
import { Tag } from '@synchronia/design';
import { type ChatMessage, formatDay, nairobiDay } from '@synchronia/domain';
import {
  useConversationMessages,
  useMessages,
  useNow,
  useSession,
} from '@synchronia/domain/client';
import { Fragment } from 'react';
import { Bubble } from './bubbles';

const DAY_MS = 86_400_000;

const dayOf = (instant: string) => nairobiDay(new Date(instant));

/** Gives a function that names an instant's day in Nairobi. */
export function useDayName() {
  const text = useConversationMessages();
  const { language } = useMessages().general;
  const now = useNow(60_000);
  const names = {
    [nairobiDay(now)]: text.today,
    [nairobiDay(new Date(+now - DAY_MS))]: text.yesterday,
  };
  return (instant: string) => names[dayOf(instant)] ?? formatDay(instant, language);
}

interface Props {
  messages: ChatMessage[];
  showsWriters: boolean;
  onMenu(message: ChatMessage): void;
}

export function MessageList({ messages, showsWriters, onMenu }: Props) {
  const userId = useSession().account?._id;
  const dayName = useDayName();
  return messages.map((message, index) => {
    const before = messages[index - 1];
    const startsDay = !before || dayOf(before.createdAt) !== dayOf(message.createdAt);
    return (
      <Fragment key={message._id}>
        {startsDay && (
          <Box sx={{ mt: 2, textAlign: 'center' }}>
            <Tag sx={{ color: 'text.secondary', background: 'none' }}>
              {dayName(message.createdAt)}
            </Tag>
          </Box>
        )}
        <Bubble
          message={message}
          isOwn={message.senderId === userId}
          startsTurn={startsDay || before.senderId !== message.senderId}
          showsWriter={showsWriters}
          onMenu={onMenu}
        />
      </Fragment>
    );
  });
}
