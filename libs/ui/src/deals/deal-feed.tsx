import { messages } from '@synchronia/domain';
import { useBrowsingPosition, useDealFeed } from '@synchronia/domain/client';
import { SaveAreaButton } from '../alerts/save-area-button';
import { PageHeading } from '../elements/page-heading';
import { AreaButton } from '../region/area-button';
import { DealList } from './deal-list';
import { EmptyFeed } from './empty-feed';
import type { FilterControls } from './filter-controls';
import { FilteredLayout } from './filtered-layout';

export function DealFeed(controls: Pick<FilterControls, 'filters' | 'onChange'>) {
  const position = useBrowsingPosition();
  const feed = useDealFeed(position, controls.filters);

  const header = (
    <div>
      <PageHeading>{messages.deals.feedTitle}</PageHeading>
      <AreaButton position={position} nearestName={feed.areaName} />
      <SaveAreaButton position={position} areaName={feed.areaName} filters={controls.filters} />
    </div>
  );
  return (
    <FilteredLayout header={header} hasDistance {...controls}>
      <DealList list={feed} empty={<EmptyFeed position={position} {...controls} />} />
    </FilteredLayout>
  );
}
