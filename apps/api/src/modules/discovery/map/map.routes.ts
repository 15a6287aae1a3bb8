import {
  listMapMarkers,
  type MapMarker,
  type MapWindow,
  MAX_MAP_MARKERS,
  metresBetween,
  ONE_SPOT_METRES,
  toRadians,
} from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { type Cluster, findClusters } from './clusters';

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
  const { count, lowestPrice, dealId, lone } = cluster;
  const middle = {
    latitude: toDecimetre(cluster.latitude),
    longitude: toDecimetre(cluster.longitude),
  };
  return {
    ...middle,
    count,
    lowestPrice,
    spreadMetres: Math.ceil(spreadMetres({ ...cluster, ...middle })),
    deal: count === 1 && lone ? { _id: dealId, ...lone } : null,
  };
}

const SQUARE_PX = 64;
const PRICE_PIN_WIDTH_PX = 112;
const COUNT_PIN_WIDTH_PX = 56;
const PIN_HEIGHT_PX = 48;

/** From its middle to its furthest corner. */
function spreadMetres({ south, west, north, east, ...middle }: Cluster) {
  const toCorners = [south, north].flatMap((latitude) =>
    [west, east].map((longitude) => metresBetween(middle, { latitude, longitude })),
  );
  return Math.max(...toCorners);
}

const pinWidthPx = (cluster: Cluster) =>
  spreadMetres(cluster) <= ONE_SPOT_METRES ? PRICE_PIN_WIDTH_PX : COUNT_PIN_WIDTH_PX;

const degreesPerPx = (zoom: number) => 360 / (256 * 2 ** zoom);

/**
 * The side of the squares that group deals: the smallest of which the window touches no more than
 * there may be markers. Squares are fixed to the world, so a pan does not regroup them.
 */
export function squareDegrees({ south, west, north, east, zoom }: MapWindow) {
  let degrees = SQUARE_PX * degreesPerPx(zoom);
  const across = (from: number, to: number) =>
    Math.floor(to / degrees) - Math.floor(from / degrees) + 1;
  while (across(south, north) * across(west, east) > MAX_MAP_MARKERS) degrees *= 2;
  return degrees;
}

/** Folds each cluster into an earlier one whose pin it would overlap. That pin stays in place. */
function mergeOverlapping(clusters: Cluster[], zoom: number): Cluster[] {
  const scale = degreesPerPx(zoom);
  const overlap = (a: Cluster, b: Cluster) =>
    Math.abs(a.latitude - b.latitude) < PIN_HEIGHT_PX * scale * Math.cos(toRadians(a.latitude)) &&
    Math.abs(a.longitude - b.longitude) < ((pinWidthPx(a) + pinWidthPx(b)) / 2) * scale;

  const kept: Cluster[] = [];
  for (const cluster of clusters) {
    const host = kept.find((earlier) => overlap(earlier, cluster));
    if (host) Object.assign(host, totals(host, cluster));
    else kept.push({ ...cluster });
  }
  return kept;
}

const totals = (a: Cluster, b: Cluster) => ({
  count: a.count + b.count,
  lowestPrice: Math.min(a.lowestPrice, b.lowestPrice),
  south: Math.min(a.south, b.south),
  west: Math.min(a.west, b.west),
  north: Math.max(a.north, b.north),
  east: Math.max(a.east, b.east),
});
