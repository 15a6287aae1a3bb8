import type { DealFilters } from '@synchronia/domain';

/** What every part of the filter interface is given. */
export interface FilterControls {
  filters: DealFilters;
  onChange(changes: Partial<DealFilters>): void;
  /** False for a list that is not about a place. */
  hasDistance: boolean;
}
