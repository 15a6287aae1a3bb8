import { mdiCheckDecagram, mdiCircle } from '@mdi/js';
import Box from '@mui/material/Box';
import { clampLines, greenTag, Icon, ListRow, type RowLink, Tag } from '@synchronia/design';
import { formatDistance, type Person, shownProfile } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { UserAvatar } from '../profile/user-avatar';

export function PersonRow({
  person,
  link,
  isSelected,
}: {
  person: Person;
  link: RowLink;
  isSelected?: boolean;
}) {
  const messages = useMessages();
  const title = (
    <>
      {person.username} {person.isVerified && <VerifiedBadge />}
    </>
  );
  return (
    <ListRow
      link={link}
      isSelected={isSelected}
      picture={<UserAvatar photo={person.profileimage} sizePx={56} />}
      title={title}
      end={person.isOnline && <OnlineTag />}
    >
      <Box sx={clampLines(1)}>
        {shownProfile(person, messages).profession || messages.profile.defaultProfession}
      </Box>
      {person.distanceMetres !== undefined && (
        <Box sx={{ typography: 'caption' }}>
          {messages.community.away(formatDistance(person.distanceMetres))}
        </Box>
      )}
    </ListRow>
  );
}

export function OnlineTag() {
  const messages = useMessages();
  return (
    <Tag sx={greenTag}>
      <Icon path={mdiCircle} size={10} />
      {messages.community.online}
    </Tag>
  );
}

export function VerifiedBadge({ sizePx = 18 }: { sizePx?: number }) {
  const messages = useMessages();
  const label = messages.community.verified;
  return (
    <Box
      component="span"
      role="img"
      aria-label={label}
      title={label}
      sx={{ display: 'inline-flex', verticalAlign: 'middle', color: 'primary.main' }}
    >
      <Icon path={mdiCheckDecagram} size={sizePx} />
    </Box>
  );
}
