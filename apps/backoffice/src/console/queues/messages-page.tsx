import { Button } from '@mui/material';
import { ActionButton, Link } from '@synchronia/design';
import { useBusinessMessages, useMessageQueue } from '@synchronia/domain/business';
import { facts, ItemCard, Quoted, useMoment } from '../console-page';
import { findPath } from '../console-paths';
import { QueuePage } from './queue-page';

/** The form takes almost anything with an at sign, which must not add a recipient or a body. */
const replyUrl = (email: string, subject: string) =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(subject)}`;

export function MessagesPage() {
  const text = useBusinessMessages().operator.messages;
  const moment = useMoment();
  const { queue, close } = useMessageQueue();
  return (
    <QueuePage text={text} queue={queue}>
      {({ _id, username, email, createdAt, message, userId }) => (
        <ItemCard
          title={username}
          about={facts(email, moment(createdAt))}
          actions={
            <>
              <Button variant="contained" href={replyUrl(email, text.replySubject)}>
                {text.reply}
              </Button>
              <ActionButton variant="outlined" run={() => close(_id)}>
                {text.close}
              </ActionButton>
              {userId && (
                <Button component={Link} to={findPath('users', userId)}>
                  {text.account}
                </Button>
              )}
            </>
          }
        >
          <Quoted>{message}</Quoted>
        </ItemCard>
      )}
    </QueuePage>
  );
}
