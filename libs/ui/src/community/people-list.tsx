import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { EmptyState, ListStates, rowList, RowSkeletons, type Selection } from '@synchronia/design';
import { useBrowsingPosition, useMessages, useNearbyPeople } from '@synchronia/domain/client';
import emptyPicture from '../pictures/empty-community.webp';
import { AreaButton, useAreaPicker } from '../region/area-button';
import { PersonRow } from './person-row';

/** Users near the shopper. */
export function PeopleList({ selectedId, linkTo }: Selection) {
  const messages = useMessages();
  const text = messages.community;
  const position = useBrowsingPosition();
  const people = useNearbyPeople(position);
  const [picker, open] = useAreaPicker();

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
