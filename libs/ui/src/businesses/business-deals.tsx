import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { activeFilters, DEFAULT_FILTERS, messages, paths } from '@synchronia/domain';
import { useBusinessDeals } from '@synchronia/domain/client';
import { Link } from 'react-router-dom';
import { DealList } from '../deals/deal-list';
import type { FilterControls } from '../deals/filter-controls';
import { FilteredLayout } from '../deals/filtered-layout';
import { EmptyState } from '../feedback/empty-state';
import emptyPicture from '../pictures/empty-deals.webp';

const text = messages.businesses;

type Props = Pick<FilterControls, 'filters' | 'refused' | 'onChange'> & { businessId: string };

export function BusinessDeals({ businessId, ...controls }: Props) {
  const deals = useBusinessDeals(businessId, controls.filters);

  const empty = activeFilters(controls.filters).length ? (
    <EmptyState picture={emptyPicture} text={text.noMatchingDeals}>
      <Button variant="outlined" onClick={() => controls.onChange(DEFAULT_FILTERS)}>
        {messages.deals.clearFilters}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState picture={emptyPicture} text={text.noDeals}>
      <Button variant="contained" component={Link} to={paths.home}>
        {messages.general.goHome}
      </Button>
    </EmptyState>
  );
  return (
    <FilteredLayout
      header={<Typography variant="h2">{text.deals}</Typography>}
      hasDistance={false}
      hasSidePanel={false}
      {...controls}
    >
      <DealList list={deals} empty={empty} />
    </FilteredLayout>
  );
}
