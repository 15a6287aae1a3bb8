import type { MapMarker } from '@synchronia/domain';
import { type Cluster, spreadMetres } from './clusters';

const toDecimetre = (degrees: number) => Number(degrees.toFixed(6));

export function toMarker(cluster: Cluster): MapMarker {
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
