import { formatMapView, type MapView, paths, readMapView } from '@synchronia/domain';
import { DealFeed } from '@synchronia/ui';
import { useFiltersInUrl } from '../app/use-filters-in-url';
import { useLateUrlValue } from '../app/use-late-url-value';

export default function HomePage() {
  const [shown, setShown] = useLateUrlValue(paths.home, 'map');
  const map = {
    isOpen: shown !== '',
    view: readMapView(shown),
    onOpenChange: (isOpen: boolean) => setShown(isOpen ? 'open' : ''),
    onViewChange: (view: MapView) => setShown(formatMapView(view)),
  };
  return <DealFeed {...useFiltersInUrl()} map={map} />;
}
