import { mdiChevronDown } from '@mdi/js';
import { Icon } from '../elements/icon';
import { Field } from './field';

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  onChange(value: Value): void;
}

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
