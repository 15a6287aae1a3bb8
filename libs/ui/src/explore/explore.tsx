import Box from '@mui/material/Box';
import { PageHeading } from '@synchronia/design';
import {
  type DealFilters,
  EXPLORE_FILTERS,
  type ExploreSearch,
  isFiltered,
  type SearchChanges,
} from '@synchronia/domain';
import {
  useBrowsingPosition,
  useExploreMessages,
  useNearestAreaName,
  useRecentSearches,
} from '@synchronia/domain/client';
import { type MouseEvent, useRef } from 'react';
import { FeedSwitches } from '../deals/feed-switches';
import { FilteredLayout } from '../deals/filtered-layout';
import { AreaButton } from '../region/area-button';
import { CategoryTiles, RecentSearches } from './before-typing';
import { SearchBox } from './search-box';
import { SearchResults } from './search-results';

interface Props {
  search: ExploreSearch;
  /** What a link asked for, and is no valid filter. */
  refused?: string[];
  /** `isStep` when the change leaves the opening screen for another, from which Back should return. */
  onChange(changes: SearchChanges, isStep?: boolean): void;
}

const stack = { display: 'grid', gridTemplateColumns: '100%', gap: 1.5 };

/** Search, for deals, businesses and people. */
export function Explore({ search, refused, onChange }: Props) {
  const text = useExploreMessages();
  const position = useBrowsingPosition();
  const nearestName = useNearestAreaName(position);
  const recent = useRecentSearches();
  const content = useRef<HTMLDivElement>(null);
  const { keyword, filters } = search;
  const controls = { filters, onChange: (filters: Partial<DealFilters>) => onChange({ filters }) };

  // The button that was pressed is about to go, and would drop the keyboard at the page's top.
  function changeByButton(changes: SearchChanges, isStep = false) {
    content.current?.focus({ preventScroll: true });
    onChange(changes, isStep);
  }
  const stepTo = (changes: SearchChanges) => changeByButton(changes, true);

  function rememberOnOpening({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('a')) recent.remember(keyword);
  }

  return (
    <Box onClick={rememberOnOpening} sx={{ ...stack, gap: 1 }}>
      <PageHeading>{text.title}</PageHeading>
      <SearchBox
        keyword={keyword}
        near={position}
        onKeywordChange={(keyword) => onChange({ keyword })}
        onSubmitted={recent.remember}
      />
      <FilteredLayout
        header={<AreaButton {...{ position, nearestName }} />}
        hasDistance
        defaults={EXPLORE_FILTERS}
        refused={refused}
        {...controls}
      >
        <Box ref={content} tabIndex={-1} sx={{ ...stack, '&:focus-visible': { outline: 'none' } }}>
          {keyword || isFiltered(search) ? (
            <FeedSwitches {...controls} />
          ) : (
            <>
              <CategoryTiles onChoose={(category) => stepTo({ filters: { category } })} />
              <RecentSearches
                keywords={recent.keywords}
                onChoose={(keyword) => stepTo({ keyword })}
                onClear={recent.clear}
              />
            </>
          )}
          <SearchResults {...{ search, position }} onChange={changeByButton} />
        </Box>
      </FilteredLayout>
    </Box>
  );
}
