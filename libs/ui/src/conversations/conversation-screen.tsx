import { mdiArrowLeft } from '@mdi/js';
import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import {
  clampLines,
  currentPage,
  DetailHeading,
  IconAction,
  Link,
  row,
  useIsWide,
} from '@synchronia/design';
import { paths } from '@synchronia/domain';
import {
  useConfig,
  useConversation,
  useConversationMessages,
  useMessages,
} from '@synchronia/domain/client';
import { useLayoutEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { UserAvatar } from '../profile/user-avatar';
import { ConversationView } from './conversation-view';

const column = { display: 'flex', flexDirection: 'column' };
const inPane = { ...column, m: -3, height: 'calc(100dvh - 160px)', minHeight: 418 };
const overAll = {
  ...column,
  position: 'fixed',
  inset: 0,
  px: 'max(0px, 50% - 380px)',
  zIndex: 'appBar',
  bgcolor: 'background.paper',
};
const bar = { ...row, gap: 0.5, py: 0.75, px: { xs: 0.5, lg: 2.5 }, minHeight: { lg: 72 } };
const about = {
  ...row,
  gap: 1.25,
  minWidth: 0,
  color: 'inherit',
  textDecoration: 'none',
  '& h1, & h2': { ...clampLines(1), fontSize: '1.125rem' },
};
// The shell's bars are under it, where the keyboard must not reach them.
const withoutBars = <GlobalStyles styles={{ '[data-bar]': { visibility: 'hidden' } }} />;

/** A phone's keyboard covers the page without making it shorter. This keeps to what is left. */
function useVisibleArea(isWanted: boolean) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [area, element] = [window.visualViewport, frame.current];
    if (!isWanted || !area || !element) return;
    const fit = () => {
      const isZoomed = area.scale > 1.01;
      element.style.cssText = isZoomed ? '' : `top:${area.offsetTop}px;height:${area.height}px`;
    };
    area.addEventListener('resize', fit);
    area.addEventListener('scroll', fit);
    return () => {
      area.removeEventListener('resize', fit);
      area.removeEventListener('scroll', fit);
      element.style.cssText = '';
    };
  }, [isWanted]);
  return frame;
}

/** A conversation under its title. It fills its pane on a wide screen, and all of a narrow one. */
export function ConversationScreen({ conversationId }: { conversationId: string }) {
  const { general, shell } = useMessages();
  const { demo } = useConfig();
  const isWide = useIsWide();
  const navigate = useNavigate();
  const frame = useVisibleArea(!isWide);
  const goBack = () => (currentPage().idx ? navigate(-1) : navigate(paths.conversations));
  return (
    <Box ref={frame} data-testid={isWide ? undefined : 'detail'} sx={isWide ? inPane : overAll}>
      {!isWide && withoutBars}
      <Box sx={{ ...bar, borderBottom: 1, borderColor: 'divider' }}>
        {!isWide && <IconAction label={general.back} icon={mdiArrowLeft} onClick={goBack} />}
        <Title conversationId={conversationId} />
      </Box>
      {!isWide && demo && (
        <Box sx={{ px: 1.5, py: 0.25, typography: 'caption', bgcolor: 'tint.coral' }}>
          {shell.demoNotice}
        </Box>
      )}
      <ConversationView conversationId={conversationId} />
    </Box>
  );
}

function Title({ conversationId }: { conversationId: string }) {
  const text = useConversationMessages();
  const conversation = useConversation(conversationId).data;
  if (!conversation) {
    return (
      <Box sx={about}>
        <DetailHeading>{text.conversation}</DetailHeading>
      </Box>
    );
  }
  const { groupId, personId, title, picture, businessName } = conversation;
  const to = groupId ? paths.group(groupId) : paths.person(personId ?? '');
  return (
    <Box component={Link} to={to} sx={about}>
      <UserAvatar photo={picture} sizePx={44} />
      <Box sx={{ minWidth: 0 }}>
        <DetailHeading>{title}</DetailHeading>
        <Box sx={{ ...clampLines(1), typography: 'body2', color: 'text.secondary' }}>
          {groupId ? `${text.seePlan} · ${businessName}` : text.seeProfile}
        </Box>
      </Box>
    </Box>
  );
}
