/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { AtWidth, EmptyState, looks, PageHeading, row } from '@synchronia/design';
import {
  type Coordinates,
  DEFAULT_FILTERS,
  DISTANCES_METRES,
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
import { type ComponentType, type CSSProperties, lazy, Suspense, useEffect, useState } from 'react';
import { SaveAreaButton } from '../alerts/save-area-button';
import { MapBesideList, type MapControls, MapToggle } from '../map/map-beside-list';
import emptyPicture from '../pictures/empty-deals.webp';
import { AreaButton } from '../region/area-button';
import { SECOND_ROW } from './card-window';
import { DealList } from './deal-list';
import { FeedSwitches } from './feed-switches';
import type { FilterControls } from './filter-panel';
import { FilteredLayout } from './filtered-layout';

const whereaboutsRow = css(row);
const atEnd = css({ marginLeft: 'auto', flex: 'none' });
const switchesRow = css(row, { justifyContent: 'space-between', gap: 8, marginBottom: 12 });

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

  const mapToggle = hasMap && <MapToggle {...map} />;
  const isEmpty = !feed.isLoading && !feed.items.length;
  const plansFirst = hasPlans && !showsMap && (
    <PlansSlot isWaiting={feed.isLoading} style={{ marginBottom: 8 }} />
  );

  const whereabouts = (
    <div css={whereaboutsRow}>
      <AreaButton position={position} nearestName={feed.areaName} />
      <SaveAreaButton position={position} areaName={feed.areaName} filters={controls.filters} />
      <AtWidth is="narrow">
        <div css={atEnd}>{mapToggle}</div>
      </AtWidth>
    </div>
  );
  return (
    <FilteredLayout
      header={<PageHeading>{messages.deals.feedTitle}</PageHeading>}
      underHeader={whereabouts}
      hasDistance
      hasSidePanel={!showsMap}
      {...controls}
    >
      <div css={switchesRow}>
        <FeedSwitches {...controls} />
        <AtWidth is="wide">{mapToggle}</AtWidth>
      </div>
      <AtWidth is="wide">{plansFirst}</AtWidth>
      {isEmpty && <AtWidth is="narrow">{plansFirst}</AtWidth>}
      <MapBesideList {...map} isOpen={showsMap} centre={position} filters={controls.filters}>
        <DealList
          list={feed}
          empty={<EmptyFeed position={position} {...controls} />}
          secondRow={hasPlans && plansAmongCards}
        />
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
function PlansSlot({ isWaiting, style }: { isWaiting: boolean; style: CSSProperties }) {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    if (isWaiting) return;
    const pictures = document.querySelectorAll<HTMLImageElement>('img[loading=eager]');
    void Promise.allSettled([...pictures].map((picture) => picture.decode())).then(() =>
      setIsDue(true),
    );
  }, [isWaiting]);
  return (
    <div style={{ height: '5.625rem', ...style }}>
      {isDue && (
        <Suspense>
          <PlanStrip />
        </Suspense>
      )}
    </div>
  );
}

// A narrow screen has room for one card's price only if the plans come after that card.
const plansAmongCards = (
  <AtWidth is="narrow">
    <PlansSlot isWaiting={false} style={SECOND_ROW} />
  </AtWidth>
);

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
        <button
          type="button"
          css={looks.containedButton}
          onClick={() => onChange({ distanceMetres: wider })}
        >
          {text.widen(formatDistance(wider))}
        </button>
      )}
      {isNarrowed && (
        <button
          type="button"
          css={looks.outlinedButton}
          onClick={() => onChange({ ...DEFAULT_FILTERS, distanceMetres: filters.distanceMetres })}
        >
          {text.clearFilters}
        </button>
      )}
      {nearest && metresBetween(position, nearest) > filters.distanceMetres && (
        <button type="button" css={looks.outlinedButton} onClick={() => choose(nearest)}>
          {text.goToArea(nearest.name)}
        </button>
      )}
    </EmptyState>
  );
}
