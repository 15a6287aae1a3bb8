import type { Coordinates } from './coordinates';

/** A town or neighbourhood that a shopper can browse from anywhere. */
export interface Area extends Coordinates {
  name: string;
  county: string;
}
