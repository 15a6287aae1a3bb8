/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { type ComponentProps, type ElementType, type ReactNode, useId } from 'react';
import { mdiChevronDown } from '@mdi/js';
import { Icon } from '../elements/marks';
import { colours, fonts } from '../theme/tokens';
import { useEarlyValue } from './use-early-value';

// Native controls: a phone shows its own pickers for them, and they weigh nothing.
const input = css({
  display: 'block',
  width: '100%',
  minHeight: 48,
  padding: '11px 14px',
  font: 'inherit',
  color: colours.text,
  background: colours.paper,
  border: `1px solid ${colours.fieldBorder}`,
  borderRadius: 12,
  resize: 'vertical',
  '&::placeholder': { color: colours.mutedText },
  '&:focus-visible': { outlineWidth: 2, outlineOffset: -1 },
  '&[aria-invalid=true]': {
    borderColor: colours.error,
    outlineColor: colours.error,
  },
  '&:not(:last-child)': { paddingRight: 48 },
  'select&': { appearance: 'none', cursor: 'pointer', textOverflow: 'ellipsis' },
});
const caption = css(fonts.subtitle2, { display: 'block', marginBottom: 4 });
const frame = css({ position: 'relative' });
const atEnd = css({
  position: 'absolute',
  top: 2,
  right: 2,
  width: 44,
  height: 44,
  display: 'grid',
  placeItems: 'center',
  color: colours.mutedText,
  pointerEvents: 'none',
  '& button': { pointerEvents: 'auto' },
});
const hintNote = css(fonts.body2, { margin: '4px 0 0', color: colours.mutedText });
const errorNote = css(hintNote, { color: colours.error });

export interface FieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  error?: string;
  as?: 'input' | 'textarea' | 'select';
  rows?: number;
  /** Drawn inside the control's end. */
  adornment?: ReactNode;
  /** For a field that a server draws: see `useEarlyValue`. */
  onEarlyValue?(text: string): void;
}

/** A labelled control with its hint or its error. */
export function Field({ label, hint, error, adornment, as, onEarlyValue, ...control }: FieldProps) {
  const Control = (as ?? 'input') as ElementType;
  const id = useId();
  useEarlyValue(id, control.value, onEarlyValue);
  const note = error ?? hint;
  return (
    <div>
      <label htmlFor={id} css={caption}>
        {label}
      </label>
      <div css={frame}>
        <Control
          id={id}
          css={input}
          aria-invalid={Boolean(error)}
          aria-describedby={note && `${id}-note`}
          {...control}
        />
        {adornment && <div css={atEnd}>{adornment}</div>}
      </div>
      {note && (
        <p id={`${id}-note`} css={error ? errorNote : hintNote}>
          {note}
        </p>
      )}
    </div>
  );
}

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  onChange(value: Value): void;
}

/** A `Field` that chooses one of `options`, with the device's own picker. */
export function SelectField<Value extends string | number>(props: Props<Value>) {
  const { label, value, options, labelOf, onChange } = props;
  const choose = (text: string) =>
    onChange(options.find((option) => String(option) === text) ?? value);
  return (
    <Field
      as="select"
      label={label}
      value={value}
      onChange={({ target }) => choose(target.value)}
      onEarlyValue={options.includes(value) ? choose : undefined}
      adornment={<Icon path={mdiChevronDown} />}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {labelOf(option)}
        </option>
      ))}
    </Field>
  );
}
