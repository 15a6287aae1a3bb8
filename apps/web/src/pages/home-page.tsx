import { DealFeed } from '@synchronia/ui';
import { useFiltersInUrl } from '../app/use-filters-in-url';

export default function HomePage() {
  return <DealFeed {...useFiltersInUrl()} />;
}
