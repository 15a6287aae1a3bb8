import { mdiMagnify, mdiMapMarkerOutline, mdiStorefrontOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon, panel, row } from '@synchronia/design';
import type { SearchSuggestion } from '@synchronia/domain';
import { useExploreMessages } from '@synchronia/domain/client';
import { oneLine } from './looks';

const ICONS = { words: mdiMagnify, area: mdiMapMarkerOutline, business: mdiStorefrontOutline };

// As tall as the two rows of controls that it lies over, so that it never covers a result. On a
// phone the rest is to the side, where part of it shows: a third row would hide without a sign.
const list = {
  ...panel,
  position: 'absolute',
  zIndex: 2,
  top: 'calc(100% + 4px)',
  insetInline: 0,
  display: { xs: 'grid', sm: 'flex' },
  gridAutoFlow: 'column',
  gridAutoColumns: 'max-content',
  gridTemplateRows: 'auto auto',
  flexWrap: 'wrap',
  gap: 0.5,
  maxHeight: 106,
  m: 0,
  p: 0.75,
  overflow: 'auto',
  scrollbarWidth: { xs: 'none', sm: 'auto' },
  boxShadow: '0 6px 16px rgb(16 18 15 / 0.12)',
};

const option = {
  ...row,
  gap: 0.75,
  maxWidth: { xs: '76vw', sm: '100%' },
  height: 44,
  px: 1.5,
  borderRadius: 0.75,
  typography: 'subtitle2',
  color: 'text.primary',
  bgcolor: 'tint.sand',
  cursor: 'pointer',
  '&:hover': { bgcolor: 'tint.green' },
  '&[aria-selected=true]': {
    color: 'primary.contrastText',
    bgcolor: 'primary.main',
    // Shows only where the system replaces our colours.
    outline: '2px solid transparent',
  },
};

export const optionId = (listId: string, index: number) => `${listId}-${index}`;

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

interface Props {
  id: string;
  suggestions: SearchSuggestion[];
  active: number;
  onChoose(keyword: string): void;
}

export function SuggestionList({ id, suggestions, active, onChoose }: Props) {
  return (
    <Box
      component="ul"
      id={id}
      role="listbox"
      aria-label={useExploreMessages().suggestions}
      tabIndex={-1}
      // The box would lose the focus, and close the list before the click.
      onMouseDown={(event) => event.preventDefault()}
      sx={list}
    >
      {suggestions.map(({ kind, text }, index) => (
        <Box
          component="li"
          key={`${kind} ${text}`}
          id={optionId(id, index)}
          ref={index === active ? reveal : undefined}
          role="option"
          aria-selected={index === active}
          onClick={() => onChoose(text)}
          sx={option}
        >
          <Icon path={ICONS[kind]} size={18} />
          <Box component="span" sx={oneLine}>
            {text}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
