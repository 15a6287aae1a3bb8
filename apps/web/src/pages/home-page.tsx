import { formatMapView, type MapView, readMapView } from '@synchronia/domain';
import { DealFeed } from '@synchronia/ui';
import { useFiltersInUrl, useUrlValue } from '../app/url-state';

export default function HomePage() {
  const [shown, setShown] = useUrlValue('map');
  const map = {
    isOpen: shown !== '',
    view: readMapView(shown),
    onOpenChange: (isOpen: boolean) => setShown(isOpen ? 'open' : ''),
    onViewChange: (view: MapView) => setShown(formatMapView(view)),
  };
  return <DealFeed {...useFiltersInUrl()} map={map} />;
}
