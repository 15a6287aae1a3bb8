import { Fault } from '../../catalogue';
import type { Cells } from '../source-row';
import { withSet } from './header/row-cells';
import type { ReadEntries } from './json-entries';
import { MAX_ROWS, tooManyRows } from './limits';

export type Fields = Record<string, unknown>;

const isElement = (entry: Fields) => ['node', 'way', 'relation'].some((it) => it === entry.type);

/** Whether it is written as OpenStreetMap or GeoJSON write a place. */
export const isTagged = (entry: Fields) =>
  isElement(entry) ||
  [entry.tags, entry.metadata, entry.properties].some(isFields) ||
  centreOf(entry) !== undefined ||
  Object.keys(entry).some((key) => /^(addr:|contact:|(amenity|tourism|leisure)$)/.test(key));

/** The ids of the nodes that alone can say where a tagged way lies. */
const wantedNodes = ({ tags, nodes, center, geometry }: Fields): unknown[] =>
  tags && Array.isArray(nodes) && !center && !geometry ? nodes : [];

/** A list of places, Overpass elements or GeoJSON features. */
export function openPlaces(readEntries: ReadEntries, set: Cells) {
  let nodes: Map<unknown, unknown> | undefined;

  return async function* () {
    let count = 0;
    for await (const { row, entry } of readEntries()) {
      const fields = isFields(entry) ? entry : {};
      // An element with no tags is only a part of another's outline.
      if (isElement(fields) && !fields.tags && !fields.metadata && !fields.name) continue;
      if (++count > MAX_ROWS) throw tooManyRows();
      const ids = wantedNodes(fields);
      if (ids.length) nodes ??= await findNodes(readEntries);
      const geometry = ids.map((id) => nodes?.get(id));
      yield { row, place: ids.length ? { ...fields, geometry } : entry, set };
    }
  };
}

/** Two passes, as nodes may come before or after their way, and only the wanted ones are kept. */
async function findNodes(readEntries: ReadEntries) {
  const nodes = new Map<unknown, unknown>();
  for await (const { entry } of readEntries()) {
    if (isFields(entry)) for (const id of wantedNodes(entry)) nodes.set(id, undefined);
    if (nodes.size > 10 * MAX_ROWS) throw tooManyRows();
  }
  for await (const { entry } of readEntries()) {
    if (!isFields(entry) || entry.type !== 'node' || !nodes.has(entry.id)) continue;
    nodes.set(entry.id, { lat: entry.lat, lon: entry.lon });
  }
  return nodes;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function firstText(fields: Fields, ...names: string[]): string | undefined {
  return names
    .map((name) => fields[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map((value) => String(value).trim())
    .find(Boolean);
}

function tagsAndPoint(place: Fields) {
  const { properties } = place;
  const nestedTags = isFields(properties) && properties.tags;
  const tags = [place.tags, place.metadata, nestedTags, properties].find(isFields) ?? place;
  const point = firstText(place, 'lat', 'latitude') ? place : (centreOf(place) ?? place);
  return { tags, point };
}

/** A place's tags and position, side by side. */
export function placeFields(place: Fields): Fields {
  const { tags, point } = tagsAndPoint(place);
  const latitude = firstText(point, 'lat', 'latitude');
  const longitude = firstText(point, 'lon', 'lng', 'longitude');
  return { ...tags, ...(latitude && { latitude, longitude }) };
}

/** A place with OpenStreetMap tags, as the cells that a sheet would give its business. */
export function placeCells(place: unknown, set: Cells = {}): Cells | Fault {
  if (!isFields(place)) return new Fault('this entry is not a place with coordinates and tags');
  const { tags, point } = tagsAndPoint(place);
  const cells: Cells = {
    business: firstText(tags, 'name', 'Name', 'NAME'),
    latitude: firstText(point, 'lat', 'latitude'),
    longitude: firstText(point, 'lon', 'lng', 'longitude'),
    city: firstText(tags, 'addr:city', 'city'),
    address: addressOf(tags),
    whatsapp: firstText(
      tags,
      'contact:whatsapp',
      'contact:mobile',
      'mobile',
      'phone',
      'contact:phone',
    ),
    hours: firstText(tags, 'opening_hours'),
  };
  withSet(cells, set);
  if (!cells.business) return new Fault('the place has no name tag');
  if (!cells.latitude && !cells.longitude && !cells.location) {
    const cause = place.nodes
      ? 'the file lacks some of its nodes: export it with "out center"'
      : '';
    return new Fault(`the place has no coordinates${cause && `, as ${cause}`}`);
  }
  return cells;
}

function addressOf(tags: Fields) {
  const street = firstText(tags, 'addr:street');
  const number = street && firstText(tags, 'addr:housenumber');
  const parts = [firstText(tags, 'addr:housename'), number ? `${number} ${street}` : street];
  return firstText(tags, 'addr:full', 'address') ?? (parts.filter(Boolean).join(', ') || undefined);
}

type Point = [longitude: number, latitude: number];

const MAX_DEPTH = 8;

/** The middle of a GeoJSON geometry, or of an Overpass way or relation: the mean of its points. */
function centreOf({ center, geometry, members, bounds }: Record<string, unknown>) {
  for (const shape of [center, geometry, members, bounds]) {
    const found = pointsOf(shape, 0);
    // With a node missing, the mean would be somewhere else.
    if (!found.length || !found.every((point) => point !== undefined)) continue;
    // A ring ends on its first point, which must not count twice.
    const points = [...new Map(found.map((point) => [String(point), point])).values()];
    const mean = (axis: 0 | 1) =>
      Number((points.reduce((sum, point) => sum + point[axis], 0) / points.length).toFixed(7));
    return { lat: mean(1), lon: mean(0) };
  }
  return undefined;
}

function pointsOf(shape: unknown, depth: number): (Point | undefined)[] {
  if (typeof shape !== 'object' || !shape || depth > MAX_DEPTH) return [undefined];
  if (Array.isArray(shape)) {
    const isPoint = shape.length && typeof shape[0] !== 'object';
    return isPoint ? [pointAt(shape[0], shape[1])] : shape.flatMap((it) => pointsOf(it, depth + 1));
  }
  const { lat, lon, minlat, minlon, maxlat, maxlon, ...rest } = shape as Record<string, unknown>;
  if (lat !== undefined) return [pointAt(lon, lat)];
  if (minlat !== undefined) return [pointAt(minlon, minlat), pointAt(maxlon, maxlat)];
  return pointsOf(rest.coordinates ?? rest.geometries ?? rest.geometry, depth + 1);
}

const pointAt = (longitude: unknown, latitude: unknown): Point | undefined =>
  typeof longitude === 'number' && typeof latitude === 'number' ? [longitude, latitude] : undefined;
