const DEFAULT_RADIUS_METRES = 50_000;

/** The path's `distance` segment is that very word, or metres. NaN when it is neither. */
export function communityRadiusMetres(segment: string): number {
  if (segment === 'distance') return DEFAULT_RADIUS_METRES;
  return /^\d+(\.\d+)?$/.test(segment) ? Number(segment) : NaN;
}
