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

const labelsOf = (filters: DealFilters): Partial<Record<keyof DealFilters, string>> => ({
  category: text.categories[filters.category],
  sort: text.sorts[filters.sort],
  maxPrice: text.upTo(formatPrice(filters.maxPrice)),
  participants: filters.participants === 1 ? text.solo : text.group(filters.participants),
  distanceMetres: text.within(formatDistance(filters.distanceMetres)),
});

export function ActiveFilterChips({ filters, onChange }: FilterControls) {
  const labels = labelsOf(filters);
  // The feed's switches have no label here, since they show their own state.
  const chips = activeFilters(filters).flatMap((name) => {
    const label = labels[name];
    return label ? { name, label } : [];
  });
  if (!chips.length) return null;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 2 }}>
      {chips.map(({ name, label }) => (
        <ChoiceChip
          key={name}
          aria-label={text.removeFilter(label)}
          onClick={() => onChange({ [name]: DEFAULT_FILTERS[name] })}
          sx={{ color: 'primary.main', bgcolor: 'tint.green', borderColor: 'transparent' }}
        >
          {label}
          <Icon path={mdiClose} size={16} />
        </ChoiceChip>
      ))}
    </Box>
  );
}
