import { formatMapView, type MapView, paths, readMapView } from '@synchronia/domain';
import { DealFeed } from '@synchronia/ui';
import { useFiltersInUrl, useLateUrlValue } from '../app/url-state';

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
