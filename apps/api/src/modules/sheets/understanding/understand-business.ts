import { type Coordinates, limits } from '@synchronia/domain';
import { isInServedRegion } from '../../geo';
import type { CellReader } from './cell-reader';
import { readDegrees, readText, readWords } from './cell-values';
import { readMobileNumber } from './mobile-number';
import { readOpeningHours } from './opening-hours';
import type { BusinessRecord } from './records';

const MAX_ADDRESS_LENGTH = 2000;

export function understandBusiness(
  cells: CellReader,
  regions: string[],
): BusinessRecord | undefined {
  const name = cells.required(
    'business',
    readWords(limits.businessNameLength),
    'the business name',
  );
  const details = {
    position: understandPosition(cells, regions),
    city: cells.optional('city', readWords(limits.cityLength)) ?? undefined,
    whatsapp: cells.optional('whatsapp', readMobileNumber) ?? undefined,
    serviceHours: cells.optional('hours', readOpeningHours) ?? undefined,
    logo: cells.optional('logo', readText(MAX_ADDRESS_LENGTH)) ?? undefined,
  };
  return name === undefined ? undefined : { name: name.replace(/\s+/g, ' '), ...details };
}

function understandPosition(cells: CellReader, regions: string[]): Coordinates | undefined {
  if (!cells.isFilled('latitude') && !cells.isFilled('longitude')) return undefined;
  const latitude = cells.required('latitude', readDegrees);
  const longitude = cells.required('longitude', readDegrees);
  if (latitude === undefined || longitude === undefined) return undefined;
  if (isServed({ latitude, longitude }, regions)) return { latitude, longitude };

  const looksSwapped = isServed({ latitude: longitude, longitude: latitude }, regions);
  cells.faults.push(
    `${latitude}, ${longitude} is outside the served region (${regions.join(', ')})` +
      (looksSwapped ? ': latitude and longitude look swapped' : ''),
  );
  return undefined;
}

const isServed = (point: Coordinates, regions: string[]) =>
  Math.abs(point.latitude) <= 90 &&
  Math.abs(point.longitude) <= 180 &&
  isInServedRegion(point, regions);
