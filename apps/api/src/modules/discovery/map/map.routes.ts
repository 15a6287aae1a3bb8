import { listMapMarkers } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { mergeOverlapping, squareDegrees } from './clusters';
import { findClusters } from './map.repository';
import { toMarker } from './marker.wire';

export function mapRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listMapMarkers, async ({ params: { distance, ...centre }, query }) => {
    if (query.south > query.north) throw invalidInput({ south: (say) => say.southOverNorth });
    if (query.west > query.east) throw invalidInput({ west: (say) => say.westOverEast });
    const circle = { ...centre, radiusMetres: distance };
    const clusters = await findClusters(store, circle, query, squareDegrees(query));
    return { markers: mergeOverlapping(clusters, query.zoom).map(toMarker) };
  });
}
