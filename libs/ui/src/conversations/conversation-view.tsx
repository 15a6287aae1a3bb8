import { mdiChevronDown, mdiFlagOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import {
  EmptyState,
  FailureState,
  Hint,
  IconAction,
  OnDemand,
  panel,
  QuietButton,
  Spinner,
  useOverlay,
  useReworded,
} from '@synchronia/design';
import type { ChatMessage } from '@synchronia/domain';
import {
  useConversation,
  useConversationMessages,
  useHistory,
  useIsOffline,
  useOutbox,
  useSession,
} from '@synchronia/domain/client';
import { lazy, useEffect, useEffectEvent, useState } from 'react';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';
import gonePicture from '../pictures/empty-search.webp';
import { UnsentBubble } from './bubbles';
import { Composer } from './composer';
import { MessageList } from './message-list';
import { useHistoryScroll } from './use-history-scroll';

const MessageMenu = lazy(() => import('./message-menu'));
const ReportDialog = lazy(() => import('../safety/report-dialog'));

const filling = { display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 };
const embedded = { ...filling, ...panel, height: 'min(480px, 70dvh)', overflow: 'hidden' };
const scrolling = {
  ...filling,
  flexDirection: 'column-reverse',
  overflowY: 'auto',
  overflowAnchor: 'none',
  '&:focus-visible': { outlineOffset: -3 },
};
const aside = { px: 2, py: 3, textAlign: 'center' };
const toLatest = {
  position: 'absolute',
  right: 12,
  bottom: 'calc(100% + 12px)',
  border: 1,
  borderColor: 'tint.fieldBorder',
  '&, &:hover': { bgcolor: 'background.paper' },
};

interface Props {
  conversationId: string;
  /** A panel of its own height, within a page. Otherwise it fills a flex column. */
  isEmbedded?: boolean;
}

/** A conversation's messages, and the composer. It can be written in before anything has loaded. */
export const ConversationView = (props: Props) => (
  <OneConversation key={props.conversationId} {...props} />
);

function OneConversation({ conversationId: id, isEmbedded }: Props) {
  const text = useConversationMessages();
  const { account } = useSession();
  const isOffline = useIsOffline();
  const { scroller, end, measure, toEnd, isAtEnd, isNearStart, isEndInView } = useHistoryScroll();
  const { data: conversation, failure: untitled } = useConversation(id);
  const history = useHistory(id, isEndInView);
  const { hasOlder, failure, olderFailure } = history;
  // A group's messages carry names, and would move if that became known after they were drawn.
  const isLoaded = history.isLoaded && (!!conversation || !!untitled || isOffline);
  const messages = isLoaded ? history.messages : [];
  const outbox = useOutbox();
  const [inMenu, setInMenu] = useState<ChatMessage>();
  const isGone = failure?.status === 404;
  const whyGone = useReworded(failure?.message ?? '');
  const isGroup = !!conversation?.groupId;
  // The socket can bring a message before the answer to its sending does.
  const unsent = outbox.messages.filter(
    ({ conversationId, draft }) =>
      conversationId === id && !messages.some(({ clientId }) => clientId === draft.clientId),
  );

  const loadOlder = useEffectEvent(history.loadOlder);
  const oldestId = messages[0]?._id;
  useEffect(() => {
    if (hasOlder && isNearStart && !isOffline) void loadOlder();
  }, [hasOlder, isNearStart, isOffline, oldestId]);

  function beginning() {
    if (isGone)
      return (
        <EmptyState picture={gonePicture} text={whyGone}>
          <ReportLast conversationId={id} />
        </EmptyState>
      );
    if (isLoaded && !hasOlder) {
      const hint = isGroup ? text.start.group : !messages.length && text.start.pair;
      return conversation && hint && <Hint sx={aside}>{hint}</Hint>;
    }
    if (isOffline) return <Hint sx={aside}>{text.needsConnection}</Hint>;
    if (!isLoaded && failure) return <FailureState failure={failure} onRetry={history.retry} />;
    if (olderFailure) return <FailureState failure={olderFailure} onRetry={history.loadOlder} />;
    return <Spinner />;
  }

  function foot() {
    const refusal = conversation?.refusal;
    if (!refusal && !isGone && !account?.isVerified && !account?.isDemo)
      return <ConfirmEmailPrompt reason={text.confirmFirst} />;
    // The composer stays for as long as it holds something, so that a change takes no words away.
    const hasComposer = (!refusal && !isGone) || outbox.typed[id];
    return (
      <>
        {refusal && <Hint sx={{ p: 1, textAlign: 'center' }}>{text.refusals[refusal]}</Hint>}
        {hasComposer && <Composer conversationId={id} onSent={toEnd} />}
      </>
    );
  }

  return (
    <Box sx={isEmbedded ? embedded : filling}>
      <Box
        ref={scroller}
        role="log"
        aria-label={text.history}
        aria-live={isAtEnd && isLoaded ? 'polite' : 'off'}
        tabIndex={0}
        onScroll={measure}
        sx={scrolling}
      >
        <Box
          sx={{
            position: 'relative',
            flex: 'none',
            display: 'grid',
            gridTemplateColumns: '100%',
            alignContent: isGone ? 'center' : 'end',
            minHeight: '100%',
            px: { xs: 1.5, lg: 2.5 },
          }}
        >
          {beginning()}
          <MessageList messages={messages} showsWriters={isGroup} onMenu={setInMenu} />
          {unsent.map((message) => (
            <UnsentBubble key={message.draft.clientId} message={message} />
          ))}
          <Box ref={end} sx={{ height: 12 }} />
        </Box>
      </Box>
      <Box
        sx={{ position: 'relative', p: { xs: 1, lg: 1.5 }, borderTop: 1, borderColor: 'divider' }}
      >
        {!isAtEnd && (
          <IconAction label={text.toLatest} icon={mdiChevronDown} onClick={toEnd} sx={toLatest} />
        )}
        {foot()}
      </Box>
      {inMenu && (
        <OnDemand>
          <MessageMenu message={inMenu} onClosed={() => setInMenu(undefined)} />
        </OnDemand>
      )}
    </Box>
  );
}

/** For someone whom a block or a removal has shut out, perhaps to keep them from reporting. */
function ReportLast({ conversationId: targetId }: { conversationId: string }) {
  const { reportLast, shared } = useConversationMessages().menu;
  const [dialog, open] = useOverlay((onClosed) => (
    <ReportDialog
      title={reportLast}
      note={shared}
      target={{ kind: 'message', targetId }}
      onClosed={onClosed}
    />
  ));
  return (
    <>
      <QuietButton icon={mdiFlagOutline} onClick={open}>
        {reportLast}
      </QuietButton>
      {dialog}
    </>
  );
}
