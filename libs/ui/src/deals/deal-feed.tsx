import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { ChoiceChip, EmptyState, PageHeading, row } from '@synchronia/design';
import {
  type Coordinates,
  DEFAULT_FILTERS,
  DISTANCES_METRES,
  FEED_SWITCHES,
  formatDistance,
  metresBetween,
  nearestTo,
} from '@synchronia/domain';
import {
  useAreaChoice,
  useAreas,
  useBrowsingPosition,
  useConfig,
  useDealFeed,
  useHasPlans,
  useMessages,
} from '@synchronia/domain/client';
import { type ComponentType, lazy, Suspense, useEffect, useState } from 'react';
import { SaveAreaButton } from '../alerts/save-area-button';
import { MapBesideList, type MapControls, MapToggle } from '../map/map-beside-list';
import emptyPicture from '../pictures/empty-deals.webp';
import { AreaButton } from '../region/area-button';
import { DealList } from './deal-list';
import type { FilterControls } from './filter-panel';
import { FilteredLayout } from './filtered-layout';

type DealFeedProps = Pick<FilterControls, 'filters' | 'refused' | 'onChange'> & {
  map: MapControls;
};

/** The deals near the shopper, as cards or on a map. */
export function DealFeed({ map, ...controls }: DealFeedProps) {
  const messages = useMessages();
  const position = useBrowsingPosition();
  const feed = useDealFeed(position, controls.filters);
  const hasMap = useConfig().features.includes('map');
  const hasPlans = useHasPlans();
  const showsMap = hasMap && map.isOpen;

  const header = (
    <div>
      <PageHeading>{messages.deals.feedTitle}</PageHeading>
      <Box sx={row}>
        <AreaButton position={position} nearestName={feed.areaName} />
        <SaveAreaButton position={position} areaName={feed.areaName} filters={controls.filters} />
      </Box>
    </div>
  );
  return (
    <FilteredLayout header={header} hasDistance hasSidePanel={!showsMap} {...controls}>
      <Box sx={{ ...row, gap: 1, mt: -0.75, mb: 1 }}>
        <FeedSwitches {...controls} />
        {hasMap && <MapToggle {...map} />}
      </Box>
      {hasPlans && !showsMap && <PlansSlot isWaiting={feed.isLoading} />}
      <MapBesideList {...map} isOpen={showsMap} centre={position} filters={controls.filters}>
        <DealList list={feed} empty={<EmptyFeed position={position} {...controls} />} />
      </MapBesideList>
    </FilteredLayout>
  );
}

// The feed is whole without it, so a script that does not arrive leaves only its space.
const PlanStrip = lazy<ComponentType>(() =>
  import('../plans/plan-strip').then(
    (plans) => ({ default: plans.PlanStrip }),
    () => ({ default: () => null }),
  ),
);

/** Its space is kept from the start, and it loads after the first cards' pictures. */
function PlansSlot({ isWaiting }: { isWaiting: boolean }) {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    if (isWaiting) return;
    const pictures = document.querySelectorAll<HTMLImageElement>('img[loading=eager]');
    void Promise.allSettled([...pictures].map((picture) => picture.decode())).then(() =>
      setIsDue(true),
    );
  }, [isWaiting]);
  return (
    <Box sx={{ height: '5.625rem', mb: 1 }}>
      <Suspense>{isDue && <PlanStrip />}</Suspense>
    </Box>
  );
}

// The padding leaves room for the focus ring, which the scrolling box would cut off.
const scrollingRow = {
  display: 'flex',
  flex: 1,
  gap: 1,
  ml: -0.75,
  p: 0.75,
  overflowX: 'auto',
  scrollbarWidth: 'none',
};

function FeedSwitches({ filters, onChange }: Pick<FilterControls, 'filters' | 'onChange'>) {
  const text = useMessages().deals;
  function toggle(name: (typeof FEED_SWITCHES)[number]) {
    // One order shows at a time, so Nearest first takes the place of a price sort.
    const sort = name === 'nearestFirst' ? DEFAULT_FILTERS.sort : filters.sort;
    onChange({ [name]: !filters[name], sort });
  }

  return (
    <Box role="group" aria-label={text.switches} sx={scrollingRow}>
      {FEED_SWITCHES.map((name) => (
        <ChoiceChip
          key={name}
          aria-pressed={filters[name]}
          onClick={() => toggle(name)}
          sx={{ flex: 'none' }}
        >
          {text[name]}
        </ChoiceChip>
      ))}
    </Box>
  );
}

type EmptyFeedProps = Pick<FilterControls, 'filters' | 'onChange'> & { position: Coordinates };

function EmptyFeed({ position, filters, onChange }: EmptyFeedProps) {
  const text = useMessages().deals;
  const { areas = [] } = useAreas();
  const { choose } = useAreaChoice();
  const wider = DISTANCES_METRES.find((metres) => metres > filters.distanceMetres);
  const nearest = nearestTo(
    position,
    areas.filter((area) => area.hasDeals),
  );
  const isNarrowed =
    filters.category !== 'All' ||
    filters.maxPrice > 0 ||
    filters.participants > 0 ||
    filters.openNow ||
    filters.endingSoon;

  return (
    <EmptyState picture={emptyPicture} text={text.empty}>
      {wider && (
        <Button variant="contained" onClick={() => onChange({ distanceMetres: wider })}>
          {text.widen(formatDistance(wider))}
        </Button>
      )}
      {isNarrowed && (
        <Button
          variant="outlined"
          onClick={() => onChange({ ...DEFAULT_FILTERS, distanceMetres: filters.distanceMetres })}
        >
          {text.clearFilters}
        </Button>
      )}
      {nearest && metresBetween(position, nearest) > filters.distanceMetres && (
        <Button variant="outlined" onClick={() => choose(nearest)}>
          {text.goToArea(nearest.name)}
        </Button>
      )}
    </EmptyState>
  );
}
