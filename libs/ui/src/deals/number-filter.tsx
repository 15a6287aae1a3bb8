import { formatNumber, messages } from '@synchronia/domain';
import { useState } from 'react';
import { Field } from '../forms/field';

interface Props {
  label: string;
  hint?: string;
  value: number;
  max: number;
  isWhole?: boolean;
  onChange(value: number): void;
}

/** A number from 0 to `max`, where 0 is no filter. What is not one stays in the box, with why. */
export function NumberFilter({ label, hint, value, max, isWhole = false, onChange }: Props) {
  const shown = value ? String(value) : '';
  // What was typed stands only until the filter is changed some other way.
  const [draft, setDraft] = useState({ text: shown, value });
  if (draft.value !== value) setDraft({ text: shown, value });

  function read(text: string) {
    const digits = text.replace(/[,\s]/g, '');
    const isNumber = (isWhole ? /^\d*$/ : /^\d*(\.\d{0,2})?$/).test(digits);
    return isNumber && Number(digits) <= max ? Number(digits) : undefined;
  }

  function type(text: string) {
    // Not the last good value, which for 60000 would be the 6000 that was typed on the way.
    const typed = read(text) ?? 0;
    setDraft({ text, value: typed });
    if (typed !== value) onChange(typed);
  }

  return (
    <Field
      label={label}
      hint={hint}
      error={
        read(draft.text) === undefined ? messages.deals.numberUpTo(formatNumber(max)) : undefined
      }
      inputMode={isWhole ? 'numeric' : 'decimal'}
      autoComplete="off"
      placeholder={messages.deals.any}
      value={draft.text}
      onChange={({ target }) => type(target.value)}
    />
  );
}
