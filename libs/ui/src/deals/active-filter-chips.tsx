import { mdiClose } from '@mdi/js';
import Box from '@mui/material/Box';
import {
  activeFilters,
  type DealFilters,
  DEFAULT_FILTERS,
  formatDistance,
  formatPrice,
  messages,
} from '@synchronia/domain';
import { Icon } from '../elements/icon';
import { ChoiceChip } from '../forms/choice-chip';
import type { FilterControls } from './filter-controls';

const text = messages.deals;

const labelsOf = (filters: DealFilters): Record<keyof DealFilters, string> => ({
  category: filters.category,
  sort: text.sorts[filters.sort],
  maxPrice: text.upTo(formatPrice(filters.maxPrice)),
  participants: filters.participants === 1 ? text.solo : text.group(filters.participants),
  distanceMetres: text.within(formatDistance(filters.distanceMetres)),
});

export function ActiveFilterChips({ filters, onChange }: FilterControls) {
  const names = activeFilters(filters);
  const labels = labelsOf(filters);
  if (!names.length) return null;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 2 }}>
      {names.map((name) => (
        <ChoiceChip
          key={name}
          aria-label={text.removeFilter(labels[name])}
          onClick={() => onChange({ [name]: DEFAULT_FILTERS[name] })}
          sx={{ color: 'primary.main', bgcolor: 'tint.green', borderColor: 'transparent' }}
        >
          {labels[name]}
          <Icon path={mdiClose} size={16} />
        </ChoiceChip>
      ))}
    </Box>
  );
}
