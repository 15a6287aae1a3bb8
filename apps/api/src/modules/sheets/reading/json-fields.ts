import { type Fields, isFields } from './places';

const MAX_DEPTH = 3;

export const isNested = (value: unknown) => typeof value === 'object' && value !== null;

const isWeek = (fields: Fields) =>
  Object.keys(fields).some((key) => /^(mon|satur|sun)day$/i.test(key));

/** A value as a cell would hold it. A list is joined as a sheet joins pictures. */
export function jsonText(value: unknown): string {
  if (Array.isArray(value)) return value.map(jsonText).join('|');
  if (isFields(value)) {
    if (isWeek(value)) return JSON.stringify(value);
    return jsonText(value.name ?? value.url ?? Object.values(value).map(jsonText).join(' '));
  }
  // Parsing has already rounded such a number, and this spelling gets it refused as cut short.
  if (typeof value === 'number' && value > Number.MAX_SAFE_INTEGER) {
    return value.toExponential(5).toUpperCase();
  }
  return String(value ?? '');
}

/** An object's values under their paths, such as `geometry.location.lat`. */
export function flatFields(fields: Fields, path = '', depth = 1): [string, unknown][] {
  return Object.entries(fields).flatMap(([key, value]): [string, unknown][] => {
    if (!isFields(value) || depth > MAX_DEPTH || isWeek(value)) return [[path + key, value]];
    // GeoJSON has the longitude first.
    if (value.type === 'Point' && Array.isArray(value.coordinates)) {
      return [[path + key, `POINT (${value.coordinates.join(' ')})`]];
    }
    return flatFields(value, `${path}${key}.`, depth + 1);
  });
}
