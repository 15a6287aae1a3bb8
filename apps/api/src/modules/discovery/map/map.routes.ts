import { listMapMarkers, serverMessages } from '@synchronia/domain';
import { invalidInput } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { mergeOverlapping, squareDegrees } from './clusters';
import { findClusters } from './map.repository';
import { toMarker } from './marker.wire';

export function mapRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listMapMarkers, async ({ params: { distance, ...centre }, query }) => {
    if (query.south > query.north) throw invalidInput({ south: serverMessages.southOverNorth });
    if (query.west > query.east) throw invalidInput({ west: serverMessages.westOverEast });
    const circle = { ...centre, radiusMetres: distance };
    const clusters = await findClusters(store, circle, query, squareDegrees(query));
    return { markers: mergeOverlapping(clusters, query.zoom).map(toMarker) };
  });
}
