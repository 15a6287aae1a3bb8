import { mdiCellphoneArrowDown } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { accountDefaults, messages } from '@synchronia/domain';
import { type NamedPerson, useConfig, usePerson } from '@synchronia/domain/client';
import { useState } from 'react';
import { OutsideButton } from '../elements/outside-button';
import { DetailStates } from '../feedback/detail-states';
import { DetailHeading } from '../master-detail/detail-heading';
import { UserAvatar } from '../profile/user-avatar';
import { JustBlocked } from '../safety/just-blocked';
import { PersonActions } from '../safety/person-actions';
import { row } from '../theme/mixins';
import { OnlineTag } from './online-tag';
import { VerifiedBadge } from './verified-badge';

const banner = { width: '100%', height: 112, mb: '-64px', borderRadius: 1, bgcolor: 'forest.main' };

export function PersonProfile({ personId }: { personId: string }) {
  const { links } = useConfig();
  const detail = usePerson(personId);
  const [blocked, setBlocked] = useState<NamedPerson>();
  if (blocked?._id === personId) {
    return <JustBlocked person={blocked} onUnblocked={() => setBlocked(undefined)} />;
  }

  return (
    <DetailStates detail={detail}>
      {(person) => (
        <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1, pb: 2, textAlign: 'center' }}>
          <Box sx={banner} />
          <Box sx={{ p: 0.5, borderRadius: '50%', bgcolor: 'background.paper' }}>
            <UserAvatar photo={person.profileimage} sizePx={112} />
          </Box>
          <Box sx={{ ...row, gap: 1 }}>
            <DetailHeading>{person.username}</DetailHeading>
            {person.isVerified && <VerifiedBadge sizePx={24} />}
          </Box>
          <Typography sx={{ color: 'text.secondary' }}>
            {person.profession || accountDefaults.profession}
          </Typography>
          {person.isOnline && <OnlineTag />}
          <Typography sx={{ maxWidth: 480, my: 2, whiteSpace: 'pre-line' }}>
            {person.about}
          </Typography>
          <OutsideButton href={links.appStore} icon={mdiCellphoneArrowDown} variant="contained">
            {messages.community.downloadApp}
          </OutsideButton>
          <PersonActions person={person} onBlocked={() => setBlocked(person)} />
        </Box>
      )}
    </DetailStates>
  );
}
