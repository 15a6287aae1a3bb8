/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import {
  mdiAccountCircleOutline,
  mdiAccountGroupOutline,
  mdiBellOutline,
  mdiHeartOutline,
  mdiHomeVariantOutline,
  mdiLogout,
  mdiMagnify,
  mdiMessageOutline,
  mdiTicketOutline,
} from '@mdi/js';
import { Brand, colours, fonts, Icon, Link, looks, row } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import {
  useConfig,
  useMessages,
  useSession,
  useUnreadCount,
  useUnreadMessages,
} from '@synchronia/domain/client';
import { describeUnread, UnreadBadge } from '../notifications/unread-badge';
import { UserAvatar } from '../profile/user-avatar';
import { DestinationLink } from './destination-link';

/** Each `name` is a key of both `paths` and `messages.shell`. */
export const destinations = [
  { name: 'home', icon: mdiHomeVariantOutline, isMain: true },
  { name: 'explore', icon: mdiMagnify, isMain: true },
  { name: 'favorites', icon: mdiHeartOutline, isMain: true },
  { name: 'community', icon: mdiAccountGroupOutline, isMain: true },
  { name: 'notifications', icon: mdiBellOutline, isMain: false },
  { name: 'profile', icon: mdiAccountCircleOutline, isMain: true },
] as const;

/** Each only where its feature is on. They come last, so that nothing moves when that becomes known. */
const extras = [
  { name: 'myDeals', icon: mdiTicketOutline, feature: 'groups' },
  { name: 'conversations', icon: mdiMessageOutline, feature: 'friends' },
] as const;

export function useExtras() {
  const { features } = useConfig();
  return extras.filter(({ feature }) => features.includes(feature));
}

/** By a destination's name. */
export const useUnreadCounts = (): Partial<Record<string, number>> => ({
  notifications: useUnreadCount(),
  conversations: useUnreadMessages(),
});

const column = css({
  display: 'flex',
  flexDirection: 'column',
  gap: 16,
  minHeight: '100%',
  padding: 16,
  '& nav': { display: 'grid', gap: 4 },
});
const top = css({ padding: '8px 8px 0' });
const item = css(looks.bareButton, fonts.button, {
  justifyContent: 'start',
  gap: 8,
  minHeight: 48,
  paddingInline: 12,
  borderRadius: 12,
  fontSize: '1rem',
  whiteSpace: 'nowrap',
  color: colours.mutedText,
  '& > span': { marginLeft: 'auto' },
  '&:hover': { backgroundColor: colours.sandTint },
  '&[aria-current]': { color: colours.primary, backgroundColor: colours.greenTint },
  '&:disabled, &[aria-disabled]': { opacity: 0.5 },
});
const foot = css({
  display: 'grid',
  gridTemplateColumns: '100%',
  marginTop: 'auto',
  paddingTop: 16,
  borderTop: `1px solid ${colours.divider}`,
  '& > div': { ...row, gap: 10, padding: '0 8px 8px' },
  '& p': {
    ...fonts.subtitle2,
    margin: 0,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
});

export function Sidebar({ onNavigate }: { onNavigate?(): void }) {
  const messages = useMessages();
  const { status, account, failure, signOut } = useSession();
  const entries = [...destinations, ...useExtras()];
  const isLoading = status !== 'signedIn';
  const unread = useUnreadCounts();

  return (
    <div css={column}>
      <div inert={isLoading} css={top}>
        <Brand component={Link} to={paths.home} onClick={onNavigate} />
      </div>
      <nav aria-label={messages.shell.sidebar}>
        {entries.map(({ name, icon }) => (
          <DestinationLink
            key={name}
            to={paths[name]}
            isDisabled={isLoading}
            onClick={onNavigate}
            css={item}
            {...describeUnread(unread[name] ?? 0, messages)}
          >
            <Icon path={icon} />
            {messages.shell[name]}
            <UnreadBadge count={unread[name] ?? 0} />
          </DestinationLink>
        ))}
      </nav>
      <div css={foot}>
        <div>
          <UserAvatar photo={account?.profileimage ?? ''} sizePx={36} />
          <p>{account?.username}</p>
        </div>
        <button type="button" disabled={isLoading && !failure} onClick={signOut} css={item}>
          <Icon path={mdiLogout} />
          {messages.shell.logOut}
        </button>
      </div>
    </div>
  );
}
