import Box from '@mui/material/Box';
import { type DealFilters, type MapMarker, messages } from '@synchronia/domain';
import { useDealFeed } from '@synchronia/domain/client';
import { useMemo } from 'react';
import { DialogFrame } from '../elements/dialog-frame';
import { DealResult } from '../explore/deal-result';
import { resultGrid } from '../explore/result-grid';
import { ListStates } from '../feedback/list-states';
import { Spinner } from '../feedback/spinner';

const text = messages.map;

interface Props {
  marker: MapMarker;
  filters: DealFilters;
  onClosed(): void;
}

/** The deals of a cluster that no zoom would split, such as those of one business. */
export function SpotDialog({ marker, filters, onClosed }: Props) {
  const distanceMetres = marker.spreadMetres + 1;
  const atSpot = useMemo(() => ({ ...filters, distanceMetres }), [filters, distanceMetres]);
  const list = useDealFeed(marker, atSpot);

  return (
    <DialogFrame title={text.dealsHere} onClosed={onClosed}>
      {() => (
        <Box sx={{ p: 1.5, pt: 0.5, overflowY: 'auto' }}>
          <ListStates list={list} skeleton={<Spinner />} empty={text.nothingHere}>
            {(deals) => (
              <Box component="ul" sx={resultGrid}>
                {deals.map((deal) => (
                  <li key={deal._id}>
                    <DealResult deal={deal} />
                  </li>
                ))}
              </Box>
            )}
          </ListStates>
        </Box>
      )}
    </DialogFrame>
  );
}
