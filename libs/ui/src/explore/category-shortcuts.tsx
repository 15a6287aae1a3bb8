import Box from '@mui/material/Box';
import { CATEGORIES, messages } from '@synchronia/domain';
import { ChoiceChip } from '../forms/choice-chip';
import type { KeywordControls } from './search-box';

/** Each category as a ready-made keyword. On a phone they are one row that scrolls. */
export function CategoryShortcuts({ keyword, onKeywordChange }: KeywordControls) {
  return (
    <Box
      role="group"
      aria-label={messages.explore.suggestions}
      sx={{
        display: 'flex',
        flexWrap: { sm: 'wrap' },
        gap: 1,
        mx: -2,
        px: 2,
        py: 0.75,
        overflowX: 'auto',
        scrollbarWidth: 'none',
      }}
    >
      {CATEGORIES.map((category) => (
        <ChoiceChip
          key={category}
          aria-pressed={category === keyword}
          onClick={() => onKeywordChange(category === keyword ? '' : category)}
          sx={{ flexShrink: 0 }}
        >
          {messages.deals.categories[category]}
        </ChoiceChip>
      ))}
    </Box>
  );
}
