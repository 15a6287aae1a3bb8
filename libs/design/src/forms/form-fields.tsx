import { mdiEyeOffOutline, mdiEyeOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useField, useFormikContext } from 'formik';
import { type ReactNode, useId, useState } from 'react';
import { useCoreMessages } from '../design-root';
import { IconAction } from '../elements/icon-action';
import { choiceRow } from './choice-row';
import { Field, type FieldProps } from './field';

export type FormFieldProps = FieldProps & { name: string };

/** A field of a `Form`. Its error shows from the first submit on, and then follows each change. */
export function FormField(props: FormFieldProps) {
  const [field, { error }] = useField<string>(props.name);
  const { submitCount } = useFormikContext();
  return <Field {...props} {...field} error={submitCount > 0 ? error : undefined} />;
}

/** A `FormField` that hides its text until asked. */
export function PasswordField(props: FormFieldProps) {
  const messages = useCoreMessages();
  const [isShown, setIsShown] = useState(false);
  const toggle = (
    <IconAction
      label={isShown ? messages.general.hidePassword : messages.general.showPassword}
      onClick={() => setIsShown(!isShown)}
      icon={isShown ? mdiEyeOffOutline : mdiEyeOutline}
      sizePx={22}
    />
  );
  return (
    <FormField
      {...props}
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      adornment={toggle}
    />
  );
}

/** Labels the native radios of one field of a `Form`, and shows its error as `FormField` does. */
export function RadioGroup(props: { name: string; label: string; children: ReactNode }) {
  const id = useId();
  const [, meta] = useField<string>(props.name);
  const error = useFormikContext().submitCount > 0 ? meta.error : undefined;

  return (
    <Box
      role="radiogroup"
      aria-labelledby={id}
      aria-invalid={Boolean(error)}
      aria-describedby={error && `${id}-note`}
      // So that the form can move the focus to its error.
      tabIndex={-1}
      sx={{ borderRadius: 0.5 }}
    >
      <Typography id={id} variant="subtitle2" component="p">
        {props.label}
      </Typography>
      {props.children}
      {error && (
        <Typography id={`${id}-note`} variant="body2" sx={{ color: 'error.main' }}>
          {error}
        </Typography>
      )}
    </Box>
  );
}

/** One radio of a `RadioGroup`, all of whose row can be tapped. */
export function RadioChoice(props: {
  name: string;
  value: string;
  hint?: string;
  children: string;
}) {
  const [field] = useField({ type: 'radio', name: props.name, value: props.value });
  return (
    <Box component="label" sx={choiceRow}>
      <input type="radio" {...field} />
      <span>
        {props.children}
        {props.hint && (
          <Box
            component="span"
            sx={{ display: 'block', mb: 0.5, typography: 'body2', color: 'text.secondary' }}
          >
            {props.hint}
          </Box>
        )}
      </span>
    </Box>
  );
}
