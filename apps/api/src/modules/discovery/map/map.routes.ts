import { listMapMarkers, type MapMarker } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import {
  type Cluster,
  findClusters,
  mergeOverlapping,
  spreadMetres,
  squareDegrees,
} from './clusters';

export function mapRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listMapMarkers, async ({ params: { distance, ...centre }, query }) => {
    if (query.south > query.north) throw invalidInput({ south: (say) => say.southOverNorth });
    if (query.west > query.east) throw invalidInput({ west: (say) => say.westOverEast });
    const circle = { ...centre, radiusMetres: distance };
    const clusters = await findClusters(store, circle, query, squareDegrees(query));
    return { markers: mergeOverlapping(clusters, query.zoom).map(toMarker) };
  });
}

const toDecimetre = (degrees: number) => Number(degrees.toFixed(6));

function toMarker(cluster: Cluster): MapMarker {
  const { count, lowestPrice, dealId, headline } = cluster;
  const middle = {
    latitude: toDecimetre(cluster.latitude),
    longitude: toDecimetre(cluster.longitude),
  };
  return {
    ...middle,
    count,
    lowestPrice,
    spreadMetres: Math.ceil(spreadMetres({ ...cluster, ...middle })),
    deal: count === 1 ? { _id: dealId, adTitle: headline } : null,
  };
}
