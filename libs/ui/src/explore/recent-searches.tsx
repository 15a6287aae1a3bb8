import { mdiClose, mdiHistory } from '@mdi/js';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';
import { useRemoval } from '../elements/use-removal';
import { ChoiceChip } from '../forms/choice-chip';
import { row } from '../theme/mixins';

const text = messages.explore;
const shortened = { maxWidth: 180, overflow: 'hidden', textOverflow: 'ellipsis' };

interface Props {
  keywords: string[];
  onChoose(keyword: string): void;
  onClear(): void;
}

export function RecentSearches({ keywords, onChoose, onClear }: Props) {
  const removal = useRemoval(onClear);
  if (!keywords.length) return null;
  return (
    <Box role="group" aria-label={text.recent} sx={{ ...row, flexWrap: 'wrap', gap: 1 }}>
      {keywords.map((keyword) => (
        <ChoiceChip key={keyword} onClick={() => onChoose(keyword)} sx={{ bgcolor: 'tint.sand' }}>
          <Icon path={mdiHistory} size={16} />
          <Box component="span" sx={shortened}>
            {keyword}
          </Box>
        </ChoiceChip>
      ))}
      <IconButton aria-label={text.clearRecent} {...removal}>
        <Icon path={mdiClose} size={20} />
      </IconButton>
    </Box>
  );
}
