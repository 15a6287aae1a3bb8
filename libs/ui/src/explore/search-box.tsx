import { mdiClose, mdiMagnify } from '@mdi/js';
import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { Icon, IconAction, useEarlyValue } from '@synchronia/design';
import { type Coordinates, limits } from '@synchronia/domain';
import {
  useExploreMessages,
  useKeywordDraft,
  useSearchSuggestions,
} from '@synchronia/domain/client';
import { type FormEvent, type KeyboardEvent, useId, useRef, useState } from 'react';
import { optionId, SuggestionList } from './suggestion-list';

const Input = styled('input')(({ theme: { vars } }) => ({
  width: '100%',
  height: 52,
  paddingInline: 48,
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

interface Props {
  keyword: string;
  /** Where suggestions are ranked from. */
  near: Coordinates;
  onKeywordChange(keyword: string): void;
  /** Called on Enter and for a suggestion, and not for the pauses on the way to a word. */
  onSubmitted?(keyword: string): void;
}

const NONE = -1;

/** A combobox: the focus stays in the text while the arrow keys go through the suggestions. */
export function SearchBox({ keyword, near, onKeywordChange, onSubmitted }: Props) {
  const text = useExploreMessages();
  const { draft, edit, submit } = useKeywordDraft(keyword, onKeywordChange);
  const input = useRef<HTMLInputElement>(null);
  const [inputId, listId] = [useId(), useId()];
  // The text for which the list is open. Any other text, such as after Back, closes it.
  const [open, setOpen] = useState<{ draft: string; active: number }>();
  const isOpen = open?.draft === draft;
  const suggestions = useSearchSuggestions(isOpen ? draft : '', near);
  const active = isOpen && suggestions[open.active] ? open.active : NONE;

  useEarlyValue(inputId, draft, edit);

  function searchFor(chosen: string) {
    setOpen(undefined);
    submit(chosen);
    onSubmitted?.(chosen.trim());
    // A phone's keyboard would cover the results.
    if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
  }

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    searchFor(suggestions[active]?.text ?? draft);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      // The text itself is one of the stops.
      const stops = suggestions.length + 1;
      const step = event.key === 'ArrowDown' ? 1 : -1;
      setOpen({ draft, active: ((active + 1 + step + stops) % stops) - 1 });
    } else if (event.key === 'Escape') {
      // The browser's own Escape empties a search box.
      if (suggestions.length) event.preventDefault();
      setOpen(undefined);
    }
  }

  function clear() {
    submit('');
    input.current?.focus();
  }

  return (
    <Box
      component="form"
      role="search"
      onSubmit={onSubmit}
      sx={{ position: 'relative', color: 'text.secondary' }}
    >
      <Box sx={{ position: 'absolute', top: 14, left: 16, display: 'flex', pointerEvents: 'none' }}>
        <Icon path={mdiMagnify} />
      </Box>
      <Input
        ref={input}
        id={inputId}
        type="search"
        name="keyword"
        role="combobox"
        aria-label={text.search}
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={suggestions.length ? listId : undefined}
        aria-activedescendant={active === NONE ? undefined : optionId(listId, active)}
        placeholder={text.search}
        autoComplete="off"
        enterKeyHint="search"
        maxLength={limits.keywordLength}
        value={draft}
        onChange={({ target }) => {
          edit(target.value);
          setOpen({ draft: target.value, active: NONE });
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(undefined)}
      />
      {draft && (
        <IconAction
          label={text.clear}
          onClick={clear}
          sx={{ position: 'absolute', top: 4, right: 4 }}
          icon={mdiClose}
          sizePx={20}
        />
      )}
      {suggestions.length > 0 && (
        <SuggestionList id={listId} {...{ suggestions, active }} onChoose={searchFor} />
      )}
    </Box>
  );
}
