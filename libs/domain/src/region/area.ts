import { type Coordinates, FALLBACK_COORDINATES } from './coordinates';

/** A town or neighbourhood that a shopper can browse from anywhere. */
export interface Area extends Coordinates {
  name: string;
  county: string;
}

export const DEMO_AREA: Area = { name: 'Nairobi', county: 'Nairobi', ...FALLBACK_COORDINATES };
