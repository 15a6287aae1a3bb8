import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ExploreResult, messages, paths } from '@synchronia/domain';
import { useExplore } from '@synchronia/domain/client';
import { PersonRow } from '../community/person-row';
import { PageHeading } from '../elements/page-heading';
import { EmptyState } from '../feedback/empty-state';
import { ListStates } from '../feedback/list-states';
import emptyPicture from '../pictures/empty-search.webp';
import { visuallyHidden } from '../theme/mixins';
import { useIsWide } from '../theme/use-is-wide';
import { BusinessMatches } from './business-matches';
import { CategoryShortcuts } from './category-shortcuts';
import { DealResult } from './deal-result';
import { resultGrid, ResultSkeletons } from './result-grid';
import { type KeywordControls, SearchBox } from './search-box';

const text = messages.explore;

export function Explore(controls: KeywordControls) {
  const { keyword, onKeywordChange } = controls;
  const { results, businesses } = useExplore(keyword);
  const isAnswered = !results.isLoading && !results.failure;
  const hasMatches = results.items.length + businesses.length > 0;

  const empty = keyword ? (
    <EmptyState picture={emptyPicture} text={text.noMatch(keyword)}>
      <Button variant="contained" onClick={() => onKeywordChange('')}>
        {text.browse}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState picture={emptyPicture} text={text.empty} />
  );

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}>
      <PageHeading>{text.title}</PageHeading>
      <SearchBox {...controls} />
      <CategoryShortcuts {...controls} />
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
  const personPath = useIsWide() ? paths.person : paths.mobilePerson;
  return (
    <section aria-label={text.peopleAndDeals}>
      <Typography variant="h3" component="h2" sx={{ mb: 1.5 }}>
        {text.peopleAndDeals}
      </Typography>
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
