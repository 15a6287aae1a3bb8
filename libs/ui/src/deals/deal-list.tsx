import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { ListStates, panel } from '@synchronia/design';
import type { Deal, PagedList } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { cardGrid, CardWindow } from './card-window';

const skeleton = (
  <Box sx={cardGrid}>
    {Array.from({ length: 6 }, (_, index) => (
      <Box key={index} sx={{ ...panel, overflow: 'hidden' }}>
        <Skeleton variant="rectangular" sx={{ height: 'auto', aspectRatio: '4 / 3' }} />
        <Box sx={{ p: 2, height: 210 }}>
          <Skeleton width="50%" />
          <Skeleton height={40} />
          <Skeleton height={40} width="40%" />
          <Skeleton />
        </Box>
      </Box>
    ))}
  </Box>
);

/** Any list of deals as a grid of cards. */
export function DealList({ list, empty }: { list: PagedList<Deal>; empty: ReactNode }) {
  return (
    <ListStates list={list} skeleton={skeleton} empty={empty}>
      {(deals) => <CardWindow deals={deals} />}
    </ListStates>
  );
}
