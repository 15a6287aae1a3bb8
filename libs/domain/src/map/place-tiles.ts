import { type Coordinates, toRadians } from '../region/coordinates';

const TILE_PX = 256;
/** Near enough for the names of streets. */
const ZOOM = 16;

/** Each tile along one axis that a window touches, and how far its edge is from the window's middle. */
function tilesAcross(worldShare: number, windowPx: number) {
  const middlePx = Math.round(worldShare * TILE_PX * 2 ** ZOOM);
  const first = Math.floor((middlePx - windowPx / 2) / TILE_PX);
  const count = Math.ceil((middlePx + windowPx / 2) / TILE_PX) - first;
  return Array.from({ length: count }, (_, at) => ({
    index: first + at,
    offsetPx: (first + at) * TILE_PX - middlePx,
  }));
}

/**
 * The 256 px tiles of a still map around a position, each with its corner's offset from the map's
 * middle. `template` is `tiles.url` of the config.
 */
export function placeTiles(
  template: string,
  { latitude, longitude }: Coordinates,
  { widthPx, heightPx }: { widthPx: number; heightPx: number },
) {
  const southward = (1 - Math.asinh(Math.tan(toRadians(latitude))) / Math.PI) / 2;
  return tilesAcross(southward, heightPx).flatMap((y) =>
    tilesAcross((longitude + 180) / 360, widthPx).map((x) => ({
      url: template
        .replaceAll('{z}', String(ZOOM))
        .replaceAll('{x}', String(x.index))
        .replaceAll('{y}', String(y.index)),
      leftPx: x.offsetPx,
      topPx: y.offsetPx,
    })),
  );
}
