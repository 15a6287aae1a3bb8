import Box from '@mui/material/Box';
import { Tag } from '@synchronia/design';
import { type ChatMessage, nairobiDay } from '@synchronia/domain';
import { useDayName, useSession } from '@synchronia/domain/client';
import { Fragment } from 'react';
import { Bubble } from './bubbles';

const dayOf = (instant: string) => nairobiDay(new Date(instant));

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
