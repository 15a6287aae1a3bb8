import type { Cells } from '../source-row';
import { centreOf } from './place-position';
import { Fault } from './records';

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function firstText(fields: Fields, ...names: string[]): string | undefined {
  return names
    .map((name) => fields[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map((value) => String(value).trim())
    .find(Boolean);
}

/** A place with OpenStreetMap tags, as the cells that a sheet would give its business. */
export function placeCells(place: unknown): Cells | Fault {
  if (!isFields(place)) return new Fault('this entry is not a place with coordinates and tags');
  const { properties } = place;
  const nestedTags = isFields(properties) && properties.tags;
  const tags = [place.tags, place.metadata, nestedTags, properties].find(isFields) ?? place;
  const point = firstText(place, 'lat', 'latitude') ? place : (centreOf(place) ?? place);
  const cells = {
    business: firstText(tags, 'name', 'Name', 'NAME'),
    latitude: firstText(point, 'lat', 'latitude'),
    longitude: firstText(point, 'lon', 'lng', 'longitude'),
    city: firstText(tags, 'addr:city', 'city'),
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
  if (!cells.business) return new Fault('the place has no name tag');
  if (!cells.latitude && !cells.longitude) {
    const cause = place.nodes
      ? 'the file lacks some of its nodes: export it with "out center"'
      : '';
    return new Fault(`the place has no coordinates${cause && `, as ${cause}`}`);
  }
  return cells;
}
