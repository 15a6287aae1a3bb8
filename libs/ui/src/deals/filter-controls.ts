import type { DealFilters } from '@synchronia/domain';

/** What every part of the filter interface is given. */
export interface FilterControls {
  filters: DealFilters;
  /** What was asked for from outside, as in a link, and is no valid filter. */
  refused?: string[];
  onChange(changes: Partial<DealFilters>): void;
  /** False for a list that is not about a place. */
  hasDistance: boolean;
}
