import Box from '@mui/material/Box';
import { DEFAULT_FILTERS, FEED_SWITCHES, messages } from '@synchronia/domain';
import { ChoiceChip } from '../forms/choice-chip';
import type { FilterControls } from './filter-controls';

const text = messages.deals;

// The padding leaves room for the focus ring, which the scrolling box would cut off.
const scrollingRow = {
  display: 'flex',
  flex: 1,
  gap: 1,
  ml: -0.75,
  p: 0.75,
  overflowX: 'auto',
  scrollbarWidth: 'none',
};

export function FeedSwitches({ filters, onChange }: Pick<FilterControls, 'filters' | 'onChange'>) {
  function toggle(name: (typeof FEED_SWITCHES)[number]) {
    // One order shows at a time, so Nearest first takes the place of a price sort.
    const sort = name === 'nearestFirst' ? DEFAULT_FILTERS.sort : filters.sort;
    onChange({ [name]: !filters[name], sort });
  }

  return (
    <Box role="group" aria-label={text.switches} sx={scrollingRow}>
      {FEED_SWITCHES.map((name) => (
        <ChoiceChip
          key={name}
          aria-pressed={filters[name]}
          onClick={() => toggle(name)}
          sx={{ flex: 'none' }}
        >
          {text[name]}
        </ChoiceChip>
      ))}
    </Box>
  );
}
