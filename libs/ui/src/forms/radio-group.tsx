import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useField, useFormikContext } from 'formik';
import { type ReactNode, useId } from 'react';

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
