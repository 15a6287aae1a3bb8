import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { EmptyState, NothingYet } from '@synchronia/design';
import { activeFilters, DEFAULT_FILTERS } from '@synchronia/domain';
import { useBusinessDeals, useMessages } from '@synchronia/domain/client';
import { DealList } from '../deals/deal-list';
import type { FilterControls } from '../deals/filter-panel';
import { FilteredLayout } from '../deals/filtered-layout';
import emptyPicture from '../pictures/empty-deals.webp';

type Props = Pick<FilterControls, 'filters' | 'refused' | 'onChange'> & {
  businessId: string;
  /** The page that the list opens on, and the address of the one after it. */
  page?: number;
  nextPage?: string;
};

/** A business's deals, with their filters. */
export function BusinessDeals({ businessId, page, nextPage, ...controls }: Props) {
  const messages = useMessages();
  const text = messages.businesses;
  const deals = useBusinessDeals(businessId, controls.filters, page);

  const empty = activeFilters(controls.filters).length ? (
    <EmptyState picture={emptyPicture} text={text.noMatchingDeals}>
      <Button variant="outlined" onClick={() => controls.onChange(DEFAULT_FILTERS)}>
        {messages.deals.clearFilters}
      </Button>
    </EmptyState>
  ) : (
    <NothingYet picture={emptyPicture} text={text.noDeals} />
  );
  return (
    <FilteredLayout
      header={<Typography variant="h2">{text.deals}</Typography>}
      hasDistance={false}
      hasSidePanel={false}
      {...controls}
    >
      <DealList list={deals} empty={empty} nextPage={nextPage} />
    </FilteredLayout>
  );
}
