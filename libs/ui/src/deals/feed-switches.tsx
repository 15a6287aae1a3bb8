import Box from '@mui/material/Box';
import { ChoiceChip } from '@synchronia/design';
import { DEFAULT_FILTERS, FEED_SWITCHES } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import type { FilterControls } from './filter-panel';

// On a phone they share one row, and a label that is too long for its share takes two lines.
const sharingRow = {
  flex: { xs: '1 1 auto', sm: 'none' },
  px: { xs: 1, sm: 1.5 },
  fontSize: { xs: '0.8125rem', sm: '0.875rem' },
  lineHeight: 1.1,
  whiteSpace: 'normal',
  overflowWrap: 'normal',
};

/** The filters that are on or off. */
export function FeedSwitches({ filters, onChange }: Pick<FilterControls, 'filters' | 'onChange'>) {
  const text = useMessages().deals;
  function toggle(name: (typeof FEED_SWITCHES)[number]) {
    // One order shows at a time, so Nearest first takes the place of a price sort.
    const sort = name === 'nearestFirst' ? DEFAULT_FILTERS.sort : filters.sort;
    onChange({ [name]: !filters[name], sort });
  }

  return (
    <Box
      role="group"
      aria-label={text.switches}
      sx={{ display: 'flex', flex: 1, gap: { xs: 0.75, sm: 1 } }}
    >
      {FEED_SWITCHES.map((name) => (
        <ChoiceChip
          key={name}
          aria-pressed={filters[name]}
          onClick={() => toggle(name)}
          sx={sharingRow}
        >
          {text[name]}
        </ChoiceChip>
      ))}
    </Box>
  );
}
