import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { mdiChevronDown } from '@mdi/js';
import { Icon } from '../elements/marks';

// Native controls: a phone shows its own pickers for them, and they weigh nothing.
const Control = styled('input')(({ theme: { vars } }) => ({
  display: 'block',
  width: '100%',
  minHeight: 48,
  padding: '11px 14px',
  font: 'inherit',
  color: vars.palette.text.primary,
  background: vars.palette.background.paper,
  border: `1px solid ${vars.palette.tint.fieldBorder}`,
  borderRadius: 12,
  resize: 'vertical',
  '&::placeholder': { color: vars.palette.text.secondary },
  '&:focus-visible': { outlineWidth: 2, outlineOffset: -1 },
  '&[aria-invalid=true]': {
    borderColor: vars.palette.error.main,
    outlineColor: vars.palette.error.main,
  },
  '&:not(:last-child)': { paddingRight: 48 },
  'select&': { appearance: 'none', cursor: 'pointer', textOverflow: 'ellipsis' },
}));

export interface FieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  error?: string;
  as?: 'input' | 'textarea' | 'select';
  rows?: number;
  /** Drawn inside the control's end. */
  adornment?: ReactNode;
}

/** A labelled control with its hint or its error. */
export function Field({ label, hint, error, adornment, ...control }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div>
      <Typography
        component="label"
        htmlFor={id}
        variant="subtitle2"
        sx={{ display: 'block', mb: 0.5 }}
      >
        {label}
      </Typography>
      <Box sx={{ position: 'relative' }}>
        <Control
          id={id}
          aria-invalid={Boolean(error)}
          aria-describedby={note && `${id}-note`}
          {...control}
        />
        {adornment && (
          <Box
            sx={{
              position: 'absolute',
              top: 2,
              right: 2,
              width: 44,
              height: 44,
              display: 'grid',
              placeItems: 'center',
              color: 'text.secondary',
              pointerEvents: 'none',
              '& button': { pointerEvents: 'auto' },
            }}
          >
            {adornment}
          </Box>
        )}
      </Box>
      {note && (
        <Typography
          id={`${id}-note`}
          variant="body2"
          sx={{ mt: 0.5, color: error ? 'error.main' : 'text.secondary' }}
        >
          {note}
        </Typography>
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
  return (
    <Field
      as="select"
      label={label}
      value={value}
      onChange={({ target }) =>
        onChange(options.find((option) => String(option) === target.value) ?? value)
      }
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
