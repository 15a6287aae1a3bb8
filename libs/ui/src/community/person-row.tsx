import Box from '@mui/material/Box';
import { accountDefaults, formatDistance, messages, type Person } from '@synchronia/domain';
import { ListRow, type RowLink } from '../elements/list-row';
import { UserAvatar } from '../profile/user-avatar';
import { clampLines } from '../theme/mixins';
import { OnlineTag } from './online-tag';
import { VerifiedBadge } from './verified-badge';

export function PersonRow({
  person,
  link,
  isSelected,
}: {
  person: Person;
  link: RowLink;
  isSelected?: boolean;
}) {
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
      <Box sx={clampLines(1)}>{person.profession || accountDefaults.profession}</Box>
      {person.distanceMetres !== undefined && (
        <Box sx={{ typography: 'caption' }}>
          {messages.community.away(formatDistance(person.distanceMetres))}
        </Box>
      )}
    </ListRow>
  );
}
