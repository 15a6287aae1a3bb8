import { array, boolean, type InferType, number, object, string } from 'yup';
import { integerField, latitudeField, longitudeField } from '../contracts/fields';
import { feedQuerySchema, listNearbyDeals } from '../deals/deals.schemas';
import { MAX_MAP_ZOOM } from './map-view';

const mapWindow = object({
  south: latitudeField().required(),
  west: longitudeField().required(),
  north: latitudeField().required(),
  east: longitudeField().required(),
  zoom: integerField(0, MAX_MAP_ZOOM).required(),
});

const mapQuery = feedQuerySchema.omit(['page', 'after', 'sort', 'nearestFirst']).concat(mapWindow);

const markerSchema = object({
  latitude: number().defined(),
  longitude: number().defined(),
  count: number().defined(),
  /** Per participant, as on the card. */
  lowestPrice: number().defined(),
  /** None of its deals is further from it than this. */
  spreadMetres: number().defined(),
  /** Set when it stands for one deal. */
  deal: object({
    _id: string().defined(),
    adTitle: string().defined(),
    isGroup: boolean(),
  }).nullable(),
});

/** The edges of what a map shows, in degrees, and its zoom. */
export type MapWindow = InferType<typeof mapWindow>;
/** The validated query of the map's markers. */
export type MapQuery = InferType<typeof mapQuery>;
/** One deal on the map, or a cluster of them. */
export type MapMarker = InferType<typeof markerSchema>;

export const listMapMarkers = {
  params: listNearbyDeals.params,
  query: mapQuery,
  answer: object({ markers: array(markerSchema).defined() }),
};
