import { mdiCellphoneArrowDown } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { DetailHeading, DetailStates, Hint, OutsideButton, row } from '@synchronia/design';
import { type Person, shownProfile } from '@synchronia/domain';
import {
  type Detail,
  type NamedPerson,
  useConfig,
  useFriendLink,
  useFriendMessages,
  useFriendship,
  useMessages,
  usePerson,
  useSession,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { MessageButton } from '../conversations/message-button';
import { FriendButton } from '../friends/friend-button';
import { UserAvatar } from '../profile/user-avatar';
import { JustBlocked, PersonActions } from '../safety/blocking';
import { OnlineTag, VerifiedBadge } from './person-row';

const banner = { width: '100%', height: 112, mb: '-64px', borderRadius: 1, bgcolor: 'forest.main' };

/** Another user, with the ways to report and block them. */
export const PersonProfile = ({ personId }: { personId: string }) => (
  <Profile key={personId} detail={usePerson(personId)} />
);

/** The owner of a personal link, who may hide from everyone else. */
export const LinkedProfile = ({ code }: { code: string }) => (
  <Profile key={code} detail={useFriendLink(code)} link={code} />
);

function Profile({ detail, link }: { detail: Detail<Person>; link?: string }) {
  const messages = useMessages();
  const { links, features } = useConfig();
  const hasFriends = features.includes('friends');
  const [blocked, setBlocked] = useState<NamedPerson>();
  if (blocked) {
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
          {hasFriends && <WaysToMeet person={person} link={link} />}
          <OutsideButton
            href={links.appStore}
            icon={mdiCellphoneArrowDown}
            variant={hasFriends ? 'outlined' : 'contained'}
          >
            {messages.community.downloadApp}
          </OutsideButton>
          <PersonActions person={person} onBlocked={() => setBlocked(person)} />
        </Box>
      )}
    </DetailStates>
  );
}

function WaysToMeet({ person, link }: { person: Person; link?: string }) {
  const text = useFriendMessages();
  const isFriend = useFriendship(person._id).data === 'accepted';
  if (useSession().account?._id === person._id) return link && <Hint>{text.link.own}</Hint>;
  return (
    <>
      {isFriend && <MessageButton personId={person._id} />}
      <FriendButton person={person} link={link} />
    </>
  );
}
