import { mdiClose } from '@mdi/js';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { ChoiceChip, greenTag, Hint, Icon } from '@synchronia/design';
import { type SearchChanges, type Understood, understoodChips } from '@synchronia/domain';
import { useExploreMessages, useMessages } from '@synchronia/domain/client';

interface Props {
  keyword: string;
  understood: Understood;
  /** The words that lead up to a corrected keyword. */
  correctionLead: string;
  onChange(changes: SearchChanges): void;
}

const inlineButton = {
  position: 'relative',
  font: 'inherit',
  fontWeight: 600,
  textAlign: 'left',
  verticalAlign: 'baseline',
  // A 44 px target, in a line of text.
  '&::after': { content: '""', position: 'absolute', inset: '-12px 0' },
};

/** How the keyword was read, and the ways to overrule that. */
export function Reading({ keyword, understood, correctionLead, onChange }: Props) {
  const messages = useMessages();
  const text = useExploreMessages();
  const chips = understoodChips(understood, messages);
  return (
    <>
      {chips.length > 0 && (
        <Box
          role="group"
          aria-label={text.understood}
          sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}
        >
          {chips.map(({ kind, label, without }) => (
            <ChoiceChip
              key={kind}
              aria-label={messages.deals.removeFilter(label)}
              onClick={() => onChange({ keyword: without })}
              sx={{ ...greenTag, borderColor: 'transparent' }}
            >
              {label}
              <Icon path={mdiClose} size={16} />
            </ChoiceChip>
          ))}
        </Box>
      )}
      {understood.corrected && (
        <Hint sx={{ '& b': { color: 'text.primary' } }}>
          {correctionLead} <b>{understood.corrected}</b>.{' '}
          <Link component="button" onClick={() => onChange({ isExact: true })} sx={inlineButton}>
            {text.searchInstead(keyword)}
          </Link>
        </Hint>
      )}
    </>
  );
}
