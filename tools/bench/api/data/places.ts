import { existsSync, readFileSync } from 'node:fs';
import { type Coordinates, FALLBACK_COORDINATES, metresBetween } from '@synchronia/domain';
import { outsideData } from '@synchronia/testing';
import { AREAS } from '../../../../apps/api/src/testing/measured-queries';
import { pick, type Random } from '../../../rig/seeded-random';

const METRES_PER_DEGREE = 111_195;
const NAIROBI_METRES = 12_000;
const hotelsFile = outsideData('places/osm-kenya-hotels.json');

function readHotels() {
  const hotels: { lat: number; lng: number }[] = JSON.parse(readFileSync(hotelsFile, 'utf8'));
  const points = hotels.map(({ lat, lng }) => ({ latitude: lat, longitude: lng }));
  return { name: `${points.length} hotels of OpenStreetMap`, points, spreadMetres: 500 };
}

/** The real places around which businesses, shoppers and queries cluster. */
export const PLACES: { name: string; points: readonly Coordinates[]; spreadMetres: number } =
  existsSync(hotelsFile)
    ? readHotels()
    : { name: `${AREAS.length} towns and neighbourhoods`, points: AREAS, spreadMetres: 1200 };

const inNairobi = PLACES.points.filter(
  (point) => metresBetween(point, FALLBACK_COORDINATES) <= NAIROBI_METRES,
);

/** Normally distributed about one of `points`. */
function near(random: Random, points: readonly Coordinates[]): Coordinates {
  const { latitude, longitude } = pick(random, points);
  const metres = PLACES.spreadMetres * Math.sqrt(-2 * Math.log(1 - random()));
  const [degrees, bearing] = [metres / METRES_PER_DEGREE, 2 * Math.PI * random()];
  return {
    latitude: Number((latitude + degrees * Math.cos(bearing)).toFixed(6)),
    longitude: Number((longitude + degrees * Math.sin(bearing)).toFixed(6)),
  };
}

export const pointInKenya = (random: Random) => near(random, PLACES.points);
export const pointInNairobi = (random: Random) => near(random, inNairobi);
