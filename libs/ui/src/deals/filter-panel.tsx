/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { Field, fonts, looks, row, SelectField } from '@synchronia/design';
import {
  CATEGORY_FILTERS,
  type DealFilters,
  DEFAULT_FILTERS,
  DISTANCES_METRES,
  formatDistance,
  formatNumber,
  MAX_PARTICIPANTS,
  MAX_PRICE_FILTER,
  PRICE_STEPS,
  SORTS,
} from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { useState } from 'react';

/** What every part of the filter interface is given. */
export interface FilterControls {
  filters: DealFilters;
  /** What was asked for from outside, as in a link, and is no valid filter. */
  refused?: string[];
  onChange(changes: Partial<DealFilters>): void;
  /** What Reset goes back to. With a distance of 0, the list may also be of any distance. */
  defaults?: DealFilters;
  /** False for a list that is not about a place. */
  hasDistance: boolean;
}

const fields = css({ display: 'grid', gap: 16, gridTemplateColumns: '100%' });
const top = css(row, {
  justifyContent: 'space-between',
  marginBlock: -8,
  '& h2': { ...fonts.h3, margin: 0 },
});
const resetButton = css(looks.textButton, { paddingInline: 8, marginRight: -8 });
const chips = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(4.25rem, 1fr))',
  gap: 8,
  marginTop: 8,
  '& button': { paddingInline: 0 },
});

export function FilterPanel({
  filters,
  onChange,
  hasDistance,
  defaults = DEFAULT_FILTERS,
}: FilterControls) {
  const text = useMessages().deals;
  // Also empties a box that holds something which never became a filter.
  const [resetCount, setResetCount] = useState(0);

  function reset() {
    setResetCount(resetCount + 1);
    onChange(defaults);
  }

  return (
    <div css={fields}>
      <div css={top}>
        <h2>{text.filters}</h2>
        <button type="button" onClick={reset} css={resetButton}>
          {text.reset}
        </button>
      </div>
      <SelectField
        label={text.category}
        value={filters.category}
        options={CATEGORY_FILTERS}
        labelOf={(category) => text.categories[category]}
        onChange={(category) => onChange({ category })}
      />
      <SelectField
        label={text.sort}
        value={filters.sort}
        options={SORTS}
        labelOf={(sort) => text.sorts[sort]}
        onChange={(sort) => onChange({ sort, nearestFirst: false })}
      />
      {hasDistance && (
        <SelectField<number>
          label={text.distance}
          value={filters.distanceMetres}
          options={defaults.distanceMetres ? DISTANCES_METRES : [0, ...DISTANCES_METRES]}
          labelOf={(metres) => (metres ? formatDistance(metres) : text.any)}
          onChange={(distanceMetres) => onChange({ distanceMetres })}
        />
      )}
      <div key={`price ${resetCount}`}>
        <NumberFilter
          label={text.maxPrice}
          value={filters.maxPrice}
          max={MAX_PRICE_FILTER}
          onChange={(maxPrice) => onChange({ maxPrice })}
        />
        <div role="group" aria-label={text.priceSteps} css={chips}>
          {PRICE_STEPS.map((step) => (
            <button
              key={step}
              type="button"
              css={looks.chip}
              aria-pressed={filters.maxPrice === step}
              onClick={() => onChange({ maxPrice: filters.maxPrice === step ? 0 : step })}
            >
              {formatNumber(step)}
            </button>
          ))}
        </div>
      </div>
      <NumberFilter
        key={`participants ${resetCount}`}
        label={text.participants}
        hint={text.participantsHint}
        value={filters.participants}
        max={MAX_PARTICIPANTS}
        isWhole
        onChange={(participants) => onChange({ participants })}
      />
    </div>
  );
}

interface Props {
  label: string;
  hint?: string;
  value: number;
  max: number;
  isWhole?: boolean;
  onChange(value: number): void;
}

/** A number from 0 to `max`, where 0 is no filter. What is not one stays in the box, with why. */
function NumberFilter({ label, hint, value, max, isWhole = false, onChange }: Props) {
  const messages = useMessages();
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
      onEarlyValue={type}
    />
  );
}
