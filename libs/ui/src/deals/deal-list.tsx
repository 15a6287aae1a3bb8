import Box from '@mui/material/Box';
import { ListStates, panel, Skeleton } from '@synchronia/design';
import type { Deal, PagedList } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { cardGrid, CardWindow } from './card-window';

const skeleton = (
  <Box sx={cardGrid}>
    {Array.from({ length: 6 }, (_, index) => (
      <Box key={index} sx={{ ...panel, overflow: 'hidden' }}>
        <Skeleton sx={{ borderRadius: 0, aspectRatio: '4 / 3' }} />
        <Box sx={{ display: 'grid', alignContent: 'start', gap: 1.75, p: 2, height: 216 }}>
          <Skeleton heightPx={14} width="50%" />
          <Skeleton heightPx={24} />
          <Skeleton heightPx={24} width="40%" />
          <Skeleton heightPx={14} />
        </Box>
      </Box>
    ))}
  </Box>
);

interface Props {
  list: PagedList<Deal>;
  empty: ReactNode;
  secondRow?: ReactNode;
  nextPage?: string;
}

/** Any list of deals as a grid of cards. */
export function DealList({ list, empty, secondRow, nextPage }: Props) {
  return (
    <ListStates list={list} skeleton={skeleton} empty={empty} nextPage={nextPage}>
      {(deals) => <CardWindow deals={deals} secondRow={secondRow} />}
    </ListStates>
  );
}
