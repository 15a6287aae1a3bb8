import { mdiCancel } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  DetailHeading,
  EmptyState,
  Hint,
  ListStates,
  QuietButton,
  row,
  rowList,
  SectionHeading,
  Skeleton,
  useRemoval,
} from '@synchronia/design';
import {
  type NamedPerson,
  useBlockedPeople,
  useBlocking,
  useMessages,
  useSession,
} from '@synchronia/domain/client';
import picture from '../pictures/empty-search.webp';
import { UserAvatar } from '../profile/user-avatar';
import { ReportButton } from './report-button';

export function PersonActions({ person, onBlocked }: { person: NamedPerson; onBlocked(): void }) {
  const messages = useMessages();
  const { block } = useBlocking();
  if (useSession().account?._id === person._id) return null;

  return (
    <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'center', gap: 1, mt: 1 }}>
      <ReportButton kind="user" targetId={person._id} />
      <QuietButton
        icon={mdiCancel}
        onClick={() => void block(person).then((failure) => failure ?? onBlocked())}
      >
        {messages.safety.block}
      </QuietButton>
    </Box>
  );
}

const takeFocus = (button: HTMLElement | null) => button?.focus();

/** Takes the place of a profile, so that a slip of the thumb is undone where it happened. */
export function JustBlocked({ person, onUnblocked }: { person: NamedPerson; onUnblocked(): void }) {
  const text = useMessages().safety;
  const { unblock } = useBlocking();
  return (
    <EmptyState
      picture={picture}
      heading={<DetailHeading>{text.blocked(person.username)}</DetailHeading>}
      text={text.blockEffect}
    >
      <Button
        ref={takeFocus}
        variant="outlined"
        onClick={() => void unblock(person).then((failure) => failure ?? onUnblocked())}
      >
        {text.unblock}
      </Button>
    </EmptyState>
  );
}

export function BlockedPeople() {
  const text = useMessages().safety;
  return (
    <Box sx={{ ...rowList, pt: 2.5, borderTop: 1, borderColor: 'divider' }}>
      <SectionHeading>{text.blockedPeople}</SectionHeading>
      <ListStates
        list={useBlockedPeople()}
        skeleton={<Skeleton width={180} heightPx={20} />}
        empty={<Hint>{text.noneBlocked}</Hint>}
      >
        {(people) => people.map((person) => <BlockedRow key={person._id} person={person} />)}
      </ListStates>
    </Box>
  );
}

function BlockedRow({ person }: { person: NamedPerson & { profileimage: string } }) {
  const text = useMessages().safety;
  const { unblock } = useBlocking();
  const removal = useRemoval(() => unblock(person));
  return (
    <Box sx={{ ...row, gap: 1.5 }}>
      <UserAvatar photo={person.profileimage} sizePx={40} />
      <Typography sx={{ flex: 1, minWidth: 0 }}>{person.username}</Typography>
      <Button variant="outlined" aria-label={text.unblockPerson(person.username)} {...removal}>
        {text.unblock}
      </Button>
    </Box>
  );
}
