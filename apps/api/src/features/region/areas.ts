import type { Area } from '@synchronia/domain';

export const AREAS: readonly Area[] = [
  { name: 'Nairobi', county: 'Nairobi', latitude: -1.2864, longitude: 36.8172 },
];
