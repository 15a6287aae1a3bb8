import { useField, useFormikContext } from 'formik';
import { Field, type FieldProps } from './field';

export type FormFieldProps = FieldProps & { name: string };

/** A field of a `Form`. Its error shows from the first submit on, and then follows each change. */
export function FormField(props: FormFieldProps) {
  const [field, { error }] = useField<string>(props.name);
  const { submitCount } = useFormikContext();
  return <Field {...props} {...field} error={submitCount > 0 ? error : undefined} />;
}
