import { mdiChevronDown, mdiMapMarker } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { DetailStates, EmptyState, Icon, Link, PageHeading } from '@synchronia/design';
import {
  activeFilters,
  type Area,
  type AreaPage,
  areaSlug,
  CATEGORY_FILTERS,
  categorySlug,
  type DealFilters,
  DEFAULT_FILTERS,
  EXPLORE_FILTERS,
  paths,
  type SearchChanges,
} from '@synchronia/domain';
import {
  useAreaFeed,
  useMessages,
  usePublicArea,
  useVisitorMessages,
} from '@synchronia/domain/client';
import { DealList } from '../deals/deal-list';
import { FeedSwitches } from '../deals/feed-switches';
import { FilteredLayout } from '../deals/filtered-layout';
import { SearchBox } from '../explore/search-box';
import { SearchResults } from '../explore/search-results';
import emptyPicture from '../pictures/empty-deals.webp';
import { LinkRow } from './link-row';

interface Props extends AreaPage {
  slug: string;
  /** What a link asked for, and is no valid filter. */
  refused: string[];
  /** The address of the page after this one. */
  nextPage: string;
  onChange(changes: SearchChanges): void;
}

const stack = { display: 'grid', gridTemplateColumns: '100%', gap: 1 };

/** The deals of a town or neighbourhood, for anyone. It can be read and followed with no script. */
export function AreaFeed(props: Props) {
  return (
    <DetailStates detail={usePublicArea(props.slug)}>
      {({ area, others }) => <AreaDeals {...{ area, others }} {...props} />}
    </DetailStates>
  );
}

function AreaDeals({
  area,
  search,
  page,
  nextPage,
  refused,
  onChange,
  others,
  ...given
}: Props & { area: Area; others: Area[] }) {
  const text = useVisitorMessages();
  const { categories } = useMessages().deals;
  const { keyword } = search;
  const filters = keyword ? search.filters : given.filters;
  const controls = { filters, onChange: (filters: Partial<DealFilters>) => onChange({ filters }) };
  const category = filters.category === 'All' ? undefined : categories[filters.category];

  return (
    <FilteredLayout
      header={<PageHeading>{text.dealsIn(area.name, category)}</PageHeading>}
      underHeader={<OtherAreas key={area.name} areas={others} />}
      hasDistance
      defaults={keyword ? EXPLORE_FILTERS : DEFAULT_FILTERS}
      refused={refused}
      {...controls}
    >
      <Box sx={{ ...stack, mb: 1.5 }}>
        <SearchBox
          keyword={keyword}
          near={area}
          onKeywordChange={(keyword) => onChange({ keyword })}
        />
        <Categories slug={given.slug} current={filters.category} />
        <FeedSwitches {...controls} />
      </Box>
      {keyword ? (
        <Box sx={{ ...stack, gap: 1.5 }}>
          <SearchResults position={area} {...{ search, page, nextPage, onChange }} />
        </Box>
      ) : (
        <Cards {...{ area, page, nextPage, ...controls }} />
      )}
    </FilteredLayout>
  );
}

function Categories({ slug, current }: { slug: string; current: DealFilters['category'] }) {
  const { categories } = useMessages().deals;
  return (
    <LinkRow aria-label={useVisitorMessages().categories}>
      {CATEGORY_FILTERS.map((category) => (
        <Link
          key={category}
          to={paths.areaDeals(slug, category === 'All' ? undefined : categorySlug(category))}
          aria-current={category === current ? 'page' : undefined}
        >
          {categories[category]}
        </Link>
      ))}
    </LinkRow>
  );
}

interface CardsProps extends Pick<Props, 'filters' | 'page' | 'nextPage'> {
  area: Area;
  onChange(changes: Partial<DealFilters>): void;
}

function Cards({ area, filters, page, nextPage, onChange }: CardsProps) {
  const text = useMessages().deals;
  const empty = (
    <EmptyState picture={emptyPicture} text={text.empty}>
      {(page || activeFilters(filters).length > 0) && (
        <Button variant="outlined" onClick={() => onChange(DEFAULT_FILTERS)}>
          {text.clearFilters}
        </Button>
      )}
    </EmptyState>
  );
  return <DealList list={useAreaFeed(area, filters, page)} {...{ empty, nextPage }} />;
}

const disclosure = {
  '& summary': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: 0.5,
    minHeight: 44,
    borderRadius: 1,
    cursor: 'pointer',
    typography: 'button',
    color: 'primary.main',
    '&::-webkit-details-marker': { display: 'none' },
  },
};

function OtherAreas({ areas }: { areas: Area[] }) {
  const title = useVisitorMessages().otherAreas;
  if (!areas.length) return null;
  return (
    // It may have been opened before the scripts came.
    <Box component="details" sx={disclosure} suppressHydrationWarning>
      <summary>
        <Icon path={mdiMapMarker} size={20} />
        {title}
        <Icon path={mdiChevronDown} size={20} />
      </summary>
      <LinkRow aria-label={title} data-wraps>
        {areas.map((area) => (
          <Link key={area.name} to={paths.areaDeals(areaSlug(area))}>
            {area.name}
          </Link>
        ))}
      </LinkRow>
    </Box>
  );
}
