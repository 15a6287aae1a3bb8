import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  EmptyState,
  ListStates,
  PageHeading,
  SectionHeading,
  useIsWide,
  visuallyHidden,
} from '@synchronia/design';
import { type ExploreResult, paths } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useExplore,
  useMessages,
  useRecentSearches,
} from '@synchronia/domain/client';
import type { MouseEvent } from 'react';
import { PersonRow } from '../community/person-row';
import emptyPicture from '../pictures/empty-search.webp';
import { BusinessMatches, DealResult, resultGrid, ResultSkeletons } from './results';
import {
  CategoryShortcuts,
  type KeywordControls,
  type NearbyControls,
  NearbySwitch,
  RecentSearches,
  SearchBox,
} from './search-box';

/** Search, for deals, businesses and people. */
export function Explore(controls: KeywordControls & NearbyControls) {
  const text = useMessages().explore;
  const { keyword, onKeywordChange, isNearby, onNearbyChange } = controls;
  const position = useBrowsingPosition();
  const recent = useRecentSearches();
  const { results, businesses } = useExplore(keyword, isNearby ? position : undefined);
  const isAnswered = !results.isLoading && !results.failure;
  const hasMatches = results.items.length + businesses.length > 0;

  function rememberOnOpening({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('a')) recent.remember(keyword);
  }

  const emptyNearby = (
    <EmptyState picture={emptyPicture} text={text.noneNearby}>
      <Button variant="contained" onClick={() => onNearbyChange(false)}>
        {text.searchEverywhere}
      </Button>
    </EmptyState>
  );
  const emptyEverywhere = keyword ? (
    <EmptyState picture={emptyPicture} text={text.noMatch(keyword)}>
      <Button variant="contained" onClick={() => onKeywordChange('')}>
        {text.browse}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState picture={emptyPicture} text={text.empty} />
  );
  const empty = isNearby ? emptyNearby : emptyEverywhere;

  return (
    <Box
      onClick={rememberOnOpening}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}
    >
      <PageHeading>{text.title}</PageHeading>
      <SearchBox {...controls} onSubmitted={recent.remember} />
      {!keyword && (
        <RecentSearches
          keywords={recent.keywords}
          onChoose={onKeywordChange}
          onClear={recent.clear}
        />
      )}
      <CategoryShortcuts {...controls} />
      <NearbySwitch {...controls} position={position} />
      <Box aria-live="polite" sx={visuallyHidden}>
        {keyword && isAnswered && (hasMatches ? text.found : text.foundNothing)}
      </Box>
      {businesses.length > 0 && <BusinessMatches key={keyword} businesses={businesses} />}
      <ListStates list={results} skeleton={<ResultSkeletons />} empty={hasMatches ? null : empty}>
        {(items) => <Results items={items} />}
      </ListStates>
    </Box>
  );
}

function Results({ items }: { items: ExploreResult[] }) {
  const text = useMessages().explore;
  const personPath = useIsWide() ? paths.person : paths.mobilePerson;
  return (
    <section aria-label={text.peopleAndDeals}>
      <SectionHeading sx={{ mb: 1.5 }}>{text.peopleAndDeals}</SectionHeading>
      <Box component="ul" data-testid="explore-results" sx={resultGrid}>
        {items.map((item) => (
          <li key={item._id}>
            {'username' in item ? (
              <PersonRow person={item} link={{ to: personPath(item._id) }} />
            ) : (
              <DealResult deal={item} />
            )}
          </li>
        ))}
      </Box>
    </section>
  );
}
