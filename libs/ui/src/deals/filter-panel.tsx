import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  CATEGORY_FILTERS,
  DEFAULT_FILTERS,
  DISTANCES_METRES,
  formatDistance,
  formatNumber,
  MAX_PARTICIPANTS,
  MAX_PRICE_FILTER,
  messages,
  PRICE_STEPS,
  SORTS,
} from '@synchronia/domain';
import { useState } from 'react';
import { ChoiceChip } from '../forms/choice-chip';
import { SelectField } from '../forms/select-field';
import { row } from '../theme/mixins';
import type { FilterControls } from './filter-controls';
import { NumberFilter } from './number-filter';

const text = messages.deals;
const chips = { display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 };

export function FilterPanel({ filters, onChange, hasDistance }: FilterControls) {
  // Also empties a box that holds something which never became a filter.
  const [resetCount, setResetCount] = useState(0);

  function reset() {
    setResetCount(resetCount + 1);
    onChange(DEFAULT_FILTERS);
  }

  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: '100%' }}>
      <Box sx={{ ...row, justifyContent: 'space-between', my: -1 }}>
        <Typography variant="h3" component="h2">
          {text.filters}
        </Typography>
        <Button onClick={reset} sx={{ px: 1, mr: -1 }}>
          {text.reset}
        </Button>
      </Box>
      <SelectField
        label={text.category}
        value={filters.category}
        options={CATEGORY_FILTERS}
        labelOf={(category) => text.categories[category]}
        onChange={(category) => onChange({ category })}
      />
      <SelectField
        label={text.sort}
        value={filters.sort}
        options={SORTS}
        labelOf={(sort) => text.sorts[sort]}
        onChange={(sort) => onChange({ sort, nearestFirst: false })}
      />
      {hasDistance && (
        <SelectField<number>
          label={text.distance}
          value={filters.distanceMetres}
          options={DISTANCES_METRES}
          labelOf={formatDistance}
          onChange={(distanceMetres) => onChange({ distanceMetres })}
        />
      )}
      <div key={`price ${resetCount}`}>
        <NumberFilter
          label={text.maxPrice}
          value={filters.maxPrice}
          max={MAX_PRICE_FILTER}
          onChange={(maxPrice) => onChange({ maxPrice })}
        />
        <Box role="group" aria-label={text.priceSteps} sx={chips}>
          {PRICE_STEPS.map((step) => (
            <ChoiceChip
              key={step}
              aria-pressed={filters.maxPrice === step}
              onClick={() => onChange({ maxPrice: filters.maxPrice === step ? 0 : step })}
            >
              {formatNumber(step)}
            </ChoiceChip>
          ))}
        </Box>
      </div>
      <NumberFilter
        key={`participants ${resetCount}`}
        label={text.participants}
        hint={text.participantsHint}
        value={filters.participants}
        max={MAX_PARTICIPANTS}
        isWhole
        onChange={(participants) => onChange({ participants })}
      />
    </Box>
  );
}
