import Box from '@mui/material/Box';
import { messages } from '@synchronia/domain';
import { useBrowsingPosition, useConfig, useDealFeed } from '@synchronia/domain/client';
import { SaveAreaButton } from '../alerts/save-area-button';
import { PageHeading } from '../elements/page-heading';
import { MapBesideList } from '../map/map-beside-list';
import type { MapControls } from '../map/map-controls';
import { MapToggle } from '../map/map-toggle';
import { AreaButton } from '../region/area-button';
import { row } from '../theme/mixins';
import { DealList } from './deal-list';
import { EmptyFeed } from './empty-feed';
import { FeedSwitches } from './feed-switches';
import type { FilterControls } from './filter-controls';
import { FilteredLayout } from './filtered-layout';

type Props = Pick<FilterControls, 'filters' | 'refused' | 'onChange'> & { map: MapControls };

export function DealFeed({ map, ...controls }: Props) {
  const position = useBrowsingPosition();
  const feed = useDealFeed(position, controls.filters);
  const hasMap = useConfig().features.includes('map');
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
      <MapBesideList {...map} isOpen={showsMap} centre={position} filters={controls.filters}>
        <DealList list={feed} empty={<EmptyFeed position={position} {...controls} />} />
      </MapBesideList>
    </FilteredLayout>
  );
}
