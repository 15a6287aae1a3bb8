import { mdiAlertOutline, mdiClockOutline, mdiDotsVertical } from '@mdi/js';
import Box from '@mui/material/Box';
import {
  clampLines,
  greenTag,
  Hint,
  Icon,
  IconAction,
  Link,
  panel,
  row,
  Tag,
  TextButton,
  useReworded,
  visuallyHidden,
} from '@synchronia/design';
import {
  asksForMoney,
  type ChatMessage,
  formatClock,
  formatPrice,
  meetTimeText,
  type MessageCard,
  paths,
} from '@synchronia/domain';
import {
  type UnsentMessage,
  useConversationMessages,
  useMessages,
  useOutbox,
} from '@synchronia/domain/client';
import { memo } from 'react';
import { Thumbnail } from '../deals/picture';
import { UserAvatar } from '../profile/user-avatar';

const AVATAR_PX = 32;
const MAX_LINES = 40;

/** One message of a thousand lines would push all the others out of reach. */
const withFewLines = (text: string) =>
  text.split('\n').length > MAX_LINES ? text.replace(/\s+/g, ' ') : text;

const bubble = { minWidth: 0, px: 1.5, py: 0.875, borderRadius: 1.125, whiteSpace: 'pre-wrap' };
const own = { ...bubble, color: 'primary.contrastText', bgcolor: 'primary.main' };
const theirs = { ...bubble, bgcolor: 'tint.sand' };
const column = { display: 'grid', gap: 0.5, minWidth: 0, maxWidth: 'min(88%, 460px)' };
const ownColumn = { ...column, ml: 'auto', justifyItems: 'end' };
const small = { typography: 'caption', color: 'text.secondary' };
const time = { float: 'right', ml: 1.25, mt: 0.875, fontSize: '0.6875rem', lineHeight: 1.4 };
const caution = { ...row, gap: 1, p: 1.25, borderRadius: 0.75, bgcolor: 'tint.coral' };

interface Props {
  message: ChatMessage;
  isOwn: boolean;
  /** It follows someone else's message, or a day's mark. */
  startsTurn: boolean;
  showsWriter: boolean;
  onMenu(message: ChatMessage): void;
}

/** Its text is only ever text: a link in it cannot be tapped. */
export const Bubble = memo(function Bubble(props: Props) {
  const { message, isOwn, startsTurn, showsWriter, onMenu } = props;
  const text = useConversationMessages();
  const { sender, card, createdAt } = message;
  const hasFace = showsWriter && !isOwn;
  const sentAt = (
    <Box component="time" dateTime={createdAt} sx={message.text ? time : small}>
      {formatClock(createdAt)}
    </Box>
  );
  return (
    <Box
      data-testid="message"
      data-position={message.position}
      sx={{ mt: startsTurn ? 1.5 : 0.5, '&:hover button, & button:focus': { opacity: 1 } }}
    >
      <Box sx={hasFace && startsTurn ? { ...small, ml: 6.5, mb: 0.25 } : visuallyHidden}>
        {isOwn ? text.you : sender.username}
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'flex-start' }}>
        {hasFace && (
          <Box sx={{ display: 'flex', flex: 'none', width: AVATAR_PX, mr: 1 }}>
            {startsTurn && <UserAvatar photo={sender.profileimage} sizePx={AVATAR_PX} />}
          </Box>
        )}
        <Box sx={isOwn ? ownColumn : { ...column, justifyItems: 'start' }}>
          {card && <Card card={card} />}
          {message.text ? (
            <Box sx={isOwn ? own : theirs}>
              <bdi>{withFewLines(message.text)}</bdi>
              {sentAt}
            </Box>
          ) : (
            sentAt
          )}
        </Box>
        {!isOwn && (
          <IconAction
            label={text.menu.open(sender.username)}
            icon={mdiDotsVertical}
            sizePx={18}
            onClick={() => onMenu(message)}
            sx={{ my: -0.375, color: 'text.secondary', '@media (hover: hover)': { opacity: 0 } }}
          />
        )}
      </Box>
      {!isOwn && asksForMoney(message.text) && (
        <Box role="note" sx={{ ...caution, mt: 0.75, maxWidth: 460, typography: 'body2' }}>
          <Icon path={mdiAlertOutline} size={20} />
          {text.caution}
        </Box>
      )}
    </Box>
  );
});

const cardLook = {
  ...panel,
  ...row,
  gap: 1.25,
  p: 1,
  color: 'text.secondary',
  typography: 'body2',
  textDecoration: 'none',
};

function Card({ card: { kind, id, offer } }: { card: MessageCard }) {
  const text = useConversationMessages().card;
  const { language } = useMessages().general;
  if (!offer) return <Box sx={{ ...cardLook, px: 1.5 }}>{text.gone[kind]}</Box>;
  const { isOver, seatsLeft, meetAt } = offer;
  return (
    <Box
      component={Link}
      to={paths[kind](id)}
      sx={{ ...cardLook, pr: 1.5, '&:hover': { borderColor: 'primary.main' } }}
    >
      <Box sx={{ '& > *': { width: { xs: 72, sm: 96 } } }}>
        <Thumbnail image={offer.image} isFaded={isOver} />
      </Box>
      <Box sx={{ minWidth: 0 }}>
        <Box sx={{ ...clampLines(2), fontWeight: 600, lineHeight: 1.3, color: 'text.primary' }}>
          {offer.headline}
        </Box>
        <Box sx={clampLines(1)}>{offer.businessName}</Box>
        {meetAt && <div>{meetTimeText(meetAt, language, new Date())}</div>}
        <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5, mt: 0.25 }}>
          <Box sx={{ typography: 'h3', color: 'text.primary' }}>
            {formatPrice(offer.price, language)}
          </Box>
          {offer.price > 0 && offer.participants > 1 && text.each}
          {isOver && <Tag>{text.over[kind]}</Tag>}
          {!isOver && seatsLeft !== null && <Tag sx={greenTag}>{text.seatsLeft(seatsLeft)}</Tag>}
        </Box>
      </Box>
    </Box>
  );
}

/** A message that waits on the device, or that was refused and says why. */
export function UnsentBubble({ message }: { message: UnsentMessage }) {
  const text = useConversationMessages();
  const { retry, discard } = useOutbox();
  const { draft, refusal } = message;
  const reason = useReworded(refusal ?? '');
  return (
    <Box data-testid="unsent-message" sx={{ ...ownColumn, mt: 0.5 }}>
      <Box sx={{ ...bubble, bgcolor: refusal ? 'tint.coral' : 'tint.green' }}>
        <bdi>{draft.text || text.cards[draft.dealId ? 'deal' : 'group']}</bdi>
      </Box>
      {refusal ? (
        <>
          <Hint sx={{ textAlign: 'end', color: 'error.main' }}>
            {text.notSent}: {reason}
          </Hint>
          <div>
            <TextButton onClick={() => retry(message)}>{text.tryAgain}</TextButton>
            <TextButton onClick={() => discard(message)}>{text.discard}</TextButton>
          </div>
        </>
      ) : (
        <Box sx={{ ...row, ...small, gap: 0.5 }}>
          <Icon path={mdiClockOutline} size={14} />
          {text.waiting}
        </Box>
      )}
    </Box>
  );
}
