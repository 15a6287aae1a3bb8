import { mdiClose, mdiHistory, mdiMagnify } from '@mdi/js';
import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import { styled } from '@mui/material/styles';
import { ChoiceChip, Icon, IconAction, row, useRemoval } from '@synchronia/design';
import { CATEGORIES, EXPLORE_RADIUS_METRES, formatDistance, limits } from '@synchronia/domain';
import { type BrowsingPosition, useKeywordDraft, useMessages } from '@synchronia/domain/client';
import { type FormEvent, useRef } from 'react';
import { AreaButton } from '../region/area-button';

const Input = styled('input')(({ theme: { vars } }) => ({
  width: '100%',
  height: 56,
  paddingInline: 52,
  font: 'inherit',
  appearance: 'none',
  color: vars.palette.text.primary,
  background: vars.palette.background.paper,
  border: `1px solid ${vars.palette.tint.fieldBorder}`,
  borderRadius: 999,
  '&::placeholder': { color: vars.palette.text.secondary },
  '&:focus-visible': { outlineWidth: 2, outlineOffset: -1 },
  '&::-webkit-search-cancel-button': { display: 'none' },
}));

export interface KeywordControls {
  keyword: string;
  onKeywordChange(keyword: string): void;
}

interface SearchBoxProps extends KeywordControls {
  /** Called on Enter, and not for the pauses on the way to a word. */
  onSubmitted(keyword: string): void;
}

export function SearchBox({ keyword, onKeywordChange, onSubmitted }: SearchBoxProps) {
  const text = useMessages().explore;
  const { draft, edit, submit } = useKeywordDraft(keyword, onKeywordChange);
  const input = useRef<HTMLInputElement>(null);

  function searchNow(event: FormEvent) {
    event.preventDefault();
    submit(draft);
    onSubmitted(draft.trim());
  }

  function clear() {
    submit('');
    input.current?.focus();
  }

  return (
    <Box
      component="form"
      role="search"
      onSubmit={searchNow}
      sx={{ position: 'relative', maxWidth: 720, color: 'text.secondary' }}
    >
      <Box sx={{ position: 'absolute', top: 16, left: 18, display: 'flex', pointerEvents: 'none' }}>
        <Icon path={mdiMagnify} />
      </Box>
      <Input
        ref={input}
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        autoComplete="off"
        maxLength={limits.keywordLength}
        value={draft}
        onChange={({ target }) => edit(target.value)}
      />
      {draft && (
        <IconAction
          label={text.clear}
          onClick={clear}
          sx={{ position: 'absolute', top: 6, right: 6 }}
          icon={mdiClose}
          sizePx={20}
        />
      )}
    </Box>
  );
}

const shortened = { maxWidth: 180, overflow: 'hidden', textOverflow: 'ellipsis' };

interface RecentSearchesProps {
  keywords: string[];
  onChoose(keyword: string): void;
  onClear(): void;
}

export function RecentSearches({ keywords, onChoose, onClear }: RecentSearchesProps) {
  const text = useMessages().explore;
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
      <IconAction label={text.clearRecent} {...removal} icon={mdiClose} sizePx={20} />
    </Box>
  );
}

/** Each category as a ready-made keyword. On a phone they are one row that scrolls. */
export function CategoryShortcuts({ keyword, onKeywordChange }: KeywordControls) {
  const messages = useMessages();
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
      {CATEGORIES.map((name) => messages.deals.categories[name]).map((category) => (
        <ChoiceChip
          key={category}
          aria-pressed={category === keyword}
          onClick={() => onKeywordChange(category === keyword ? '' : category)}
          sx={{ flexShrink: 0 }}
        >
          {category}
        </ChoiceChip>
      ))}
    </Box>
  );
}

const label = {
  ...row,
  minHeight: 44,
  ml: -1,
  typography: 'subtitle2',
  cursor: 'pointer',
  // The default is white on white.
  '& .MuiSwitch-switchBase:not(.Mui-checked)': { color: 'text.secondary' },
};

export interface NearbyControls {
  isNearby: boolean;
  onNearbyChange(isNearby: boolean): void;
}

type NearbySwitchProps = NearbyControls & { position: BrowsingPosition };

export function NearbySwitch({ isNearby, onNearbyChange, position }: NearbySwitchProps) {
  const messages = useMessages();
  return (
    <Box sx={{ ...row, flexWrap: 'wrap', columnGap: 2, my: -1 }}>
      <Box component="label" sx={label}>
        <Switch checked={isNearby} onChange={(_, isOn) => onNearbyChange(isOn)} />
        {messages.explore.onlyNearby(formatDistance(EXPLORE_RADIUS_METRES))}
      </Box>
      {isNearby && <AreaButton position={position} nearestName={null} />}
    </Box>
  );
}
