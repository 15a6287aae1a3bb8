import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import { useBrowsingPosition, useNearbyPeople } from '@synchronia/domain/client';
import { rowList, RowSkeletons } from '../elements/list-row';
import { PageHeading } from '../elements/page-heading';
import { EmptyState } from '../feedback/empty-state';
import { ListStates } from '../feedback/list-states';
import type { Selection } from '../master-detail/selection';
import emptyPicture from '../pictures/empty-community.webp';
import { AreaButton } from '../region/area-button';
import { useAreaPicker } from '../region/use-area-picker';
import { PersonRow } from './person-row';

const text = messages.community;

export function PeopleList({ selectedId, linkTo }: Selection) {
  const position = useBrowsingPosition();
  const people = useNearbyPeople(position);
  const { open, picker } = useAreaPicker();

  const empty = (
    <EmptyState
      picture={emptyPicture}
      text={position.source === 'fallback' ? text.noLocation : text.empty}
    >
      <Button variant="contained" onClick={open}>
        {messages.region.chooseArea}
      </Button>
    </EmptyState>
  );
  return (
    <>
      <Box sx={{ mb: 1.5 }}>
        <PageHeading>{text.title}</PageHeading>
        <AreaButton
          position={position}
          nearestName={people.areaName}
          fallbackLabel={text.yourLocationOff}
        />
      </Box>
      <ListStates list={people} skeleton={<RowSkeletons heightPx={86} />} empty={empty}>
        {(items) => (
          <Box sx={rowList}>
            {items.map((person) => (
              <PersonRow
                key={person._id}
                person={person}
                link={linkTo(person._id)}
                isSelected={person._id === selectedId}
              />
            ))}
          </Box>
        )}
      </ListStates>
      {picker}
    </>
  );
}

export const PersonPrompt = () => <EmptyState picture={emptyPicture} text={text.prompt} />;
