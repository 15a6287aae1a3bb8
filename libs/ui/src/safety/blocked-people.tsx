import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import { type NamedPerson, useBlockedPeople, useBlocking } from '@synchronia/domain/client';
import { rowList } from '../elements/list-row';
import { useRemoval } from '../elements/use-removal';
import { ListStates } from '../feedback/list-states';
import { UserAvatar } from '../profile/user-avatar';
import { row } from '../theme/mixins';

const text = messages.safety;
const hint = { typography: 'body2', color: 'text.secondary' };

export function BlockedPeople() {
  return (
    <Box sx={{ ...rowList, pt: 2.5, borderTop: 1, borderColor: 'divider' }}>
      <Typography variant="h3" component="h2">
        {text.blockedPeople}
      </Typography>
      <ListStates
        list={useBlockedPeople()}
        skeleton={<Skeleton width={180} sx={hint} />}
        empty={<Typography sx={hint}>{text.noneBlocked}</Typography>}
      >
        {(people) => people.map((person) => <BlockedRow key={person._id} person={person} />)}
      </ListStates>
    </Box>
  );
}

function BlockedRow({ person }: { person: NamedPerson & { profileimage: string } }) {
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
