import { mdiLinkVariant } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  BusyButton,
  EmptyState,
  Icon,
  Link,
  ListStates,
  row,
  rowList,
  RowSkeletons,
  SectionHeading,
  type Selection,
  useOverlay,
} from '@synchronia/design';
import { paths, type Person } from '@synchronia/domain';
import { useFriendActions, useFriendMessages, useFriends } from '@synchronia/domain/client';
import { lazy, type ReactNode, useState } from 'react';
import { PersonRow } from '../community/person-row';
import emptyPicture from '../pictures/empty-community.webp';

const FriendLinkDialog = lazy(() => import('./friend-link-dialog'));

/** Requests that wait for the shopper, their friends, and the requests that they sent. */
export function FriendLists({ selectedId, linkTo }: Selection) {
  const text = useFriendMessages();
  const [dialog, share] = useOverlay((onClosed) => <FriendLinkDialog onClosed={onClosed} />);
  const friends = useFriends('accepted');
  // Requests stand above the friends, and would push them down if they came later.
  const isLoading = [friends, useFriends('incoming')].some((list) => list.isLoading);
  const rowOf = (person: Person) => (
    <PersonRow
      key={person._id}
      person={person}
      link={linkTo(person._id)}
      isSelected={person._id === selectedId}
    />
  );
  const empty = (
    <EmptyState picture={emptyPicture} text={text.none}>
      <Button variant="contained" component={Link} to={paths.community} replace>
        {text.findPeople}
      </Button>
    </EmptyState>
  );
  return (
    <Box sx={{ ...rowList, gap: 2.5 }}>
      <Button
        variant="outlined"
        onClick={share}
        startIcon={<Icon path={mdiLinkVariant} size={20} />}
      >
        {text.link.title}
      </Button>
      {!isLoading && (
        <Requests state="incoming">
          {(person) => (
            <div key={person._id}>
              {rowOf(person)}
              <Answers person={person} />
            </div>
          )}
        </Requests>
      )}
      <ListStates
        list={{ ...friends, isLoading }}
        skeleton={<RowSkeletons heightPx={86} />}
        empty={empty}
      >
        {(people) => <Section title={text.accepted}>{people.map(rowOf)}</Section>}
      </ListStates>
      {!isLoading && <Requests state="outgoing">{rowOf}</Requests>}
      {dialog}
    </Box>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box component="section" aria-label={title} sx={rowList}>
      <SectionHeading>{title}</SectionHeading>
      {children}
    </Box>
  );
}

/** Nothing while there are none. More come on request, so that the friends below stay in reach. */
function Requests(props: { state: 'incoming' | 'outgoing'; children(person: Person): ReactNode }) {
  const text = useFriendMessages();
  const { items, hasMore, isFetching, loadMore } = useFriends(props.state);
  if (!items.length) return null;
  return (
    <Section title={text[props.state]}>
      {items.map(props.children)}
      {hasMore && (
        <BusyButton isBusy={isFetching} onClick={() => loadMore()}>
          {text.more}
        </BusyButton>
      )}
    </Section>
  );
}

function Answers({ person }: { person: Person }) {
  const text = useFriendMessages();
  const { isBusy, add, decline } = useFriendActions(person);
  // The row stays until its list is fetched again, and a second answer would undo the first.
  const [isAnswered, setIsAnswered] = useState(false);
  const answer = (label: string, send: () => Promise<unknown>) => ({
    isBusy: isBusy || isAnswered,
    children: label,
    'aria-label': text.about(label, person.username),
    onClick: async ({ detail: clickCount }: { detail: number }) =>
      clickCount < 2 && setIsAnswered(!!(await send())),
  });
  return (
    <Box sx={{ ...row, gap: 1, my: 1, '& > *': { flex: 1 } }}>
      <BusyButton variant="contained" {...answer(text.accept, add)} />
      <BusyButton variant="outlined" {...answer(text.decline, decline)} />
    </Box>
  );
}
