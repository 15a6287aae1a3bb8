import { mdiCellphoneArrowDown } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { DetailHeading, DetailStates, OutsideButton, row } from '@synchronia/design';
import { shownProfile } from '@synchronia/domain';
import { type NamedPerson, useConfig, useMessages, usePerson } from '@synchronia/domain/client';
import { useState } from 'react';
import { UserAvatar } from '../profile/user-avatar';
import { JustBlocked, PersonActions } from '../safety/blocking';
import { OnlineTag, VerifiedBadge } from './person-row';

const banner = { width: '100%', height: 112, mb: '-64px', borderRadius: 1, bgcolor: 'forest.main' };

/** Another user, with the ways to report and block them. */
export function PersonProfile({ personId }: { personId: string }) {
  const messages = useMessages();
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
            {shownProfile(person, messages).profession || messages.profile.defaultProfession}
          </Typography>
          {person.isOnline && <OnlineTag />}
          <Typography sx={{ maxWidth: 480, my: 2, whiteSpace: 'pre-line' }}>
            {shownProfile(person, messages).about}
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
