import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { EmptyState } from '@synchronia/design';
import {
  EXPLORE_FILTERS,
  type ExploreSearch,
  isFiltered,
  type SearchChanges,
} from '@synchronia/domain';
import { useExploreMessages, useMessages } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import emptyPicture from '../pictures/empty-search.webp';

interface Props {
  search: ExploreSearch;
  onChange(changes: SearchChanges): void;
  /** The offer of an alert. */
  children: ReactNode;
}

type WayOut = [why: string, label?: string, changes?: SearchChanges];

/** Says the likeliest cause, and offers to undo it. */
export function NoResults({ search, onChange, children }: Props) {
  const text = useExploreMessages();
  const { clearFilters } = useMessages().deals;
  const { keyword, isExact, filters } = search;

  function wayOut(): WayOut {
    if (filters.distanceMetres)
      return [text.noneNearby, text.searchEverywhere, { filters: { distanceMetres: 0 } }];
    if (isFiltered(search)) return [text.nonePass, clearFilters, { filters: EXPLORE_FILTERS }];
    if (isExact) return [text.noMatch(keyword), text.allowCorrection, { isExact: false }];
    return keyword ? [text.noMatch(keyword), text.browse, { keyword: '' }] : [text.empty];
  }

  const [why, label, changes] = wayOut();
  return (
    <Box sx={{ mt: { xs: -5, sm: 0 } }}>
      <EmptyState picture={emptyPicture} text={why}>
        <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1 }}>
          {children}
          {changes && <Button onClick={() => onChange(changes)}>{label}</Button>}
        </Box>
      </EmptyState>
    </Box>
  );
}
