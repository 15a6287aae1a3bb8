/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiMenu } from '@mdi/js';
import {
  Brand,
  colours,
  Icon,
  lazyScreen,
  Link,
  looks,
  row,
  useOverlay,
  when,
} from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { memo } from 'react';
import { describeUnread, UnreadBadge } from '../notifications/unread-badge';
import { DestinationLink } from './destination-link';
import { destinations, useExtras, useUnreadCounts } from './sidebar';

const SidebarDrawer = lazyScreen(() => import('./sidebar-drawer'));

export const BOTTOM_BAR_PX = 64;

const topBar = css(row, { gap: 4, height: 56, paddingInline: 6, [when.sm]: { paddingInline: 14 } });
// A name that does not fit drops to a line that is cut off, which leaves the logo.
const brandRoom = css({
  minWidth: 0,
  '& a': { flexWrap: 'wrap', height: 44, overflow: 'hidden', whiteSpace: 'nowrap' },
  '& img': { marginBlock: 6 },
});
const shortcuts = css({
  display: 'flex',
  marginLeft: 'auto',
  '& > div': { position: 'relative', display: 'flex' },
  '& a + span': { position: 'absolute', top: 0, right: 0, pointerEvents: 'none' },
});

export const PhoneTopBar = memo(function PhoneTopBar({ isLoading }: { isLoading: boolean }) {
  const messages = useMessages();
  const text = messages.shell;
  const [drawer, showDrawer] = useOverlay((onClosed) => <SidebarDrawer onClosed={onClosed} />);
  const entries = [...useExtras(), ...destinations.filter(({ isMain }) => !isMain)];
  const unread = useUnreadCounts();

  return (
    <header data-bar css={topBar}>
      <button type="button" aria-label={text.openMenu} onClick={showDrawer} css={looks.iconButton}>
        <Icon path={mdiMenu} />
      </button>
      <div css={brandRoom}>
        <Brand component={Link} to={paths.home} />
      </div>
      <div css={shortcuts}>
        {entries.map(({ name, icon }) => (
          <div key={name}>
            <DestinationLink
              to={paths[name]}
              aria-label={text[name]}
              isDisabled={isLoading}
              css={looks.iconButton}
              {...describeUnread(unread[name] ?? 0, messages)}
            >
              <Icon path={icon} />
            </DestinationLink>
            <UnreadBadge count={unread[name] ?? 0} />
          </div>
        ))}
      </div>
      {drawer}
    </header>
  );
});

const bottomBar = css({
  position: 'fixed',
  inset: 'auto 0 0',
  zIndex: 1100,
  display: 'flex',
  justifyContent: 'center',
  height: BOTTOM_BAR_PX,
  backgroundColor: colours.paper,
  borderTop: `1px solid ${colours.divider}`,
});
const tab = css(looks.bareButton, {
  flex: 1,
  maxWidth: 120,
  flexDirection: 'column',
  gap: 2,
  fontSize: '0.6875rem',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  color: colours.mutedText,
  '& svg': { boxSizing: 'content-box', padding: '3px 14px', borderRadius: 16 },
  '&[aria-current]': { color: colours.primary, '& svg': { backgroundColor: colours.greenTint } },
  '&:focus-visible': { outlineOffset: -4 },
  '&[aria-disabled]': { opacity: 0.5 },
});

export const BottomBar = memo(function BottomBar({ isLoading }: { isLoading: boolean }) {
  const text = useMessages().shell;
  return (
    <nav data-bar aria-label={text.bottomBar} css={bottomBar}>
      {destinations
        .filter(({ isMain }) => isMain)
        .map(({ name, icon }) => (
          <DestinationLink key={name} to={paths[name]} isDisabled={isLoading} css={tab}>
            <Icon path={icon} />
            {text[name]}
          </DestinationLink>
        ))}
    </nav>
  );
});
