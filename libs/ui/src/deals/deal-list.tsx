import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import type { Deal } from '@synchronia/domain';
import type { PagedList } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { ListStates } from '../feedback/list-states';
import { panel } from '../theme/mixins';
import { DealCard } from './deal-card';

const grid = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: '100%', sm: 'repeat(auto-fill, minmax(256px, 1fr))' },
};

const skeleton = (
  <Box sx={grid}>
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
      {(deals) => (
        <Box sx={grid}>
          {deals.map((deal, index) => (
            <DealCard key={deal._id} deal={deal} isUrgent={index === 0} />
          ))}
        </Box>
      )}
    </ListStates>
  );
}
