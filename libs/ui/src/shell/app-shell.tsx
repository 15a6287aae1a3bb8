/** @jsxImportSource @emotion/react */
import { css, Global } from '@emotion/react';
import { mdiCloudOffOutline } from '@mdi/js';
import {
  AtWidth,
  colours,
  FailureState,
  fonts,
  Icon,
  looks,
  row,
  Spinner,
  when,
} from '@synchronia/design';
import { useIsOffline, useMessages, useSession } from '@synchronia/domain/client';
import { type ReactNode, useRef } from 'react';
import { DemoNotice } from './demo-notice';
import { BOTTOM_BAR_PX, BottomBar, PhoneTopBar } from './phone-bars';
import { Sidebar } from './sidebar';

const frame = css({
  display: 'grid',
  gridTemplateColumns: '100%',
  [when.lg]: { gridTemplateColumns: '240px minmax(0, 1fr)' },
});
const sidebarColumn = css({
  position: 'sticky',
  top: 0,
  height: '100dvh',
  overflowY: 'auto',
  borderRight: `1px solid ${colours.divider}`,
});
const content = css({
  width: '100%',
  maxWidth: 1520,
  marginInline: 'auto',
  padding: `4px 16px ${BOTTOM_BAR_PX + 24}px`,
  '&:focus-visible': { outline: 'none' },
  [when.sm]: { paddingInline: 24 },
  [when.lg]: { paddingInline: 32, paddingTop: 28 },
});
const skipLink = css(looks.containedButton, {
  position: 'fixed',
  top: 8,
  left: 8,
  zIndex: 1500,
  '&:not(:focus)': { top: -64 },
});
// So that the bottom bar never hides what the keyboard has moved to.
const scrollRoom = <Global styles={css({ html: { scrollPaddingBottom: BOTTOM_BAR_PX + 8 } })} />;

/** The frame of every signed-in page. It draws `children` only once the user is known. */
export function AppShell({ children }: { children: ReactNode }) {
  const text = useMessages().shell;
  const { status, failure, retry } = useSession();
  const main = useRef<HTMLElement>(null);
  const isLoading = status !== 'signedIn';

  return (
    <div css={frame}>
      {scrollRoom}
      <button type="button" onClick={() => main.current?.focus()} css={skipLink}>
        {text.skipToContent}
      </button>
      <AtWidth is="wide">
        <header css={sidebarColumn}>
          <Sidebar />
        </header>
      </AtWidth>
      <AtWidth is="narrow">
        <PhoneTopBar isLoading={isLoading} />
      </AtWidth>
      <main ref={main} tabIndex={-1} css={content}>
        {!isLoading && <DemoNotice />}
        {!isLoading && <OfflineNotice />}
        {isLoading ? <Spinner /> : children}
        {failure && <FailureState failure={failure} onRetry={retry} />}
      </main>
      <AtWidth is="narrow">
        <BottomBar isLoading={isLoading} />
      </AtWidth>
    </div>
  );
}

const notice = css(row, fonts.body2, {
  gap: 10,
  marginBottom: 12,
  padding: '8px 12px',
  borderRadius: 12,
  backgroundColor: colours.sandTint,
});

function OfflineNotice() {
  const messages = useMessages();
  if (!useIsOffline()) return null;
  return (
    <div role="status" css={notice}>
      <Icon path={mdiCloudOffOutline} size={22} />
      {messages.shell.offlineNotice}
    </div>
  );
}
