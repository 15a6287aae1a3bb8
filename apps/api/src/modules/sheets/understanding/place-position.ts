type Point = [longitude: number, latitude: number];

const MAX_DEPTH = 8;

/** The middle of a GeoJSON geometry, or of an Overpass way or relation: the mean of its points. */
export function centreOf({ center, geometry, members, bounds }: Record<string, unknown>) {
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
