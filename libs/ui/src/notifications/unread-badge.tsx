/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { colours } from '@synchronia/design';
import type { Messages } from '@synchronia/domain';

const MAX_SHOWN = 99;

const badge = css({
  minWidth: 20,
  paddingInline: 6,
  borderRadius: 16,
  fontSize: '0.75rem',
  fontWeight: 700,
  lineHeight: '20px',
  textAlign: 'center',
  color: colours.onSecondary,
  backgroundColor: colours.secondary,
});

/** For the link that holds the badge: its name stays the same, and the count is read after it. */
export const describeUnread = (count: number, messages: Messages) =>
  count ? { 'aria-description': messages.notifications.unread(count) } : {};

export function UnreadBadge({ count }: { count: number }) {
  if (!count) return null;
  return (
    <span aria-hidden data-testid="unread-count" css={badge}>
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
    </span>
  );
}
