import { iso1A2Code } from '@rapideditor/country-coder';
import { type Coordinates, EARTH_RADIUS_METRES, toRadians } from '@synchronia/domain';
import { invalidInput } from '../../platform/errors';

const MARGIN_METRES = 5000;
const MARGIN_DEGREES = MARGIN_METRES / toRadians(EARTH_RADIUS_METRES);
const BEARINGS = Array.from({ length: 32 }, (_, step) => toRadians((step * 360) / 32));

/** In one of the countries, or near enough for the coast, islands and border towns. */
export function isInServedRegion({ latitude, longitude }: Coordinates, countries: string[]) {
  const isServed = (north: number, east: number) =>
    countries.includes(iso1A2Code([longitude + east, latitude + north]) ?? '');
  const eastDegrees = MARGIN_DEGREES / Math.cos(toRadians(latitude));
  return (
    isServed(0, 0) ||
    BEARINGS.some((bearing) =>
      isServed(MARGIN_DEGREES * Math.cos(bearing), eastDegrees * Math.sin(bearing)),
    )
  );
}

/** Guards a position that is about to be stored. */
export function assertServed({ latitude, longitude }: Coordinates, regions: string[]) {
  if (isInServedRegion({ latitude, longitude }, regions)) return;
  const looksSwapped = isInServedRegion({ latitude: longitude, longitude: latitude }, regions);
  throw invalidInput({
    latitude: looksSwapped ? (say) => say.positionSwapped : (say) => say.positionNotServed,
  });
}

/** The position of an input in which it is optional. Half of one is refused. */
export function positionIn(input: { latitude?: number | null; longitude?: number | null }) {
  const { latitude = null, longitude = null } = input;
  if (latitude !== null && longitude !== null) return { latitude, longitude };
  if (latitude === longitude) return undefined;
  throw invalidInput({ [latitude === null ? 'latitude' : 'longitude']: (say) => say.halfPosition });
}
