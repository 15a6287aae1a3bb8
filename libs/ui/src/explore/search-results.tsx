import Box from '@mui/material/Box';
import { Hint, ListStates, SectionHeading, useIsWide, visuallyHidden } from '@synchronia/design';
import {
  type Coordinates,
  type ExploreResult,
  type ExploreSearch,
  isFiltered,
  paths,
  searchAlertFor,
  type SearchChanges,
} from '@synchronia/domain';
import { useConfig, useExploreMessages, useIsVisitor, useSearch } from '@synchronia/domain/client';
import { SearchAlertButton } from '../alerts/search-alert-button';
import { PersonRow } from '../community/person-row';
import { BusinessMatches } from './business-matches';
import { NoResults } from './no-results';
import { Reading } from './reading';
import { DealResult, resultGrid, ResultSkeletons } from './results';

interface Props {
  search: ExploreSearch;
  position: Coordinates;
  /** The page that the list opens on, and the address of the one after it. */
  page?: number;
  nextPage?: string;
  onChange(changes: SearchChanges): void;
}

/** What a search found, under how it was read. */
export function SearchResults({ search, position, page, nextPage, onChange }: Props) {
  const text = useExploreMessages();
  const { results, businesses, understood } = useSearch(search, position, page);
  const isVisitor = useIsVisitor();
  const hasAlerts = useConfig().features.includes('alerts') && !isVisitor;
  const { keyword } = search;
  const hasResults = results.items.length > 0;
  const hasMatches = hasResults || businesses.length > 0;
  const isPartial = hasResults && understood?.isPartial;

  const alert = searchAlertFor(search, position);
  const alertOffer = hasAlerts && alert.keyword && (
    <SearchAlertButton alert={alert} namesPlace={Boolean(understood?.area)} />
  );
  const correctionLead = hasResults ? text.showingFor : text.searchedFor;
  const outcome = [
    understood?.corrected && `${correctionLead} ${understood.corrected}.`,
    isPartial ? text.partial : hasMatches ? text.found : text.foundNothing,
  ];
  const empty = hasMatches ? (
    alertOffer
  ) : (
    <NoResults {...{ search, onChange }}>{alertOffer}</NoResults>
  );

  return (
    <>
      <Box aria-live="polite" sx={visuallyHidden}>
        {keyword && understood && outcome.filter(Boolean).join(' ')}
      </Box>
      {understood && <Reading {...{ keyword, understood, correctionLead, onChange }} />}
      {isPartial && <Hint>{text.partial}</Hint>}
      {businesses.length > 0 && <BusinessMatches key={keyword} businesses={businesses} />}
      <ListStates list={results} skeleton={<ResultSkeletons />} empty={empty} nextPage={nextPage}>
        {(items) => <Results items={items} isAskedFor={keyword !== '' || isFiltered(search)} />}
      </ListStates>
      {isPartial && !results.hasMore && alertOffer}
    </>
  );
}

function Results({ items, isAskedFor }: { items: ExploreResult[]; isAskedFor: boolean }) {
  const text = useExploreMessages();
  const personPath = useIsWide() ? paths.person : paths.mobilePerson;
  return (
    <section aria-label={text.peopleAndDeals}>
      <SectionHeading sx={isAskedFor ? visuallyHidden : { mt: 0.5, mb: 1.5 }}>
        {text.peopleAndDeals}
      </SectionHeading>
      <Box component="ul" data-testid="explore-results" sx={resultGrid}>
        {items.map((item) => (
          <li key={item._id}>
            {'username' in item ? (
              <PersonRow person={item} link={{ to: personPath(item._id) }} />
            ) : (
              <DealResult deal={item} hasDistance />
            )}
          </li>
        ))}
      </Box>
    </section>
  );
}
