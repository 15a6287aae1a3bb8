import type { Coordinates } from '@synchronia/domain';
import { invalidInput } from '../../platform/errors';
import { isInServedRegion } from './served-region';

/** Guards a position that is about to be stored. */
export function assertServed({ latitude, longitude }: Coordinates, regions: string[]) {
  if (isInServedRegion({ latitude, longitude }, regions)) return;
  const looksSwapped = isInServedRegion({ latitude: longitude, longitude: latitude }, regions);
  throw invalidInput({
    latitude: looksSwapped ? (say) => say.positionSwapped : (say) => say.positionNotServed,
  });
}
