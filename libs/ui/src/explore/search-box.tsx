import { mdiClose, mdiMagnify } from '@mdi/js';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import { limits, messages } from '@synchronia/domain';
import { useKeywordDraft } from '@synchronia/domain/client';
import { type FormEvent, useRef } from 'react';
import { Icon } from '../elements/icon';

const text = messages.explore;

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

interface Props extends KeywordControls {
  /** Called on Enter, and not for the pauses on the way to a word. */
  onSubmitted(keyword: string): void;
}

export function SearchBox({ keyword, onKeywordChange, onSubmitted }: Props) {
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
        <IconButton
          aria-label={text.clear}
          onClick={clear}
          sx={{ position: 'absolute', top: 6, right: 6 }}
        >
          <Icon path={mdiClose} size={20} />
        </IconButton>
      )}
    </Box>
  );
}
