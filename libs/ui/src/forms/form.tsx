import Box from '@mui/material/Box';
import type { Failure } from '@synchronia/domain';
import { type FormikHelpers, FormikProvider, useFormik } from 'formik';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useFormDraft } from '../offline/use-form-draft';

interface Props<Values> {
  label: string;
  schema: AnyObjectSchema;
  initialValues: Values;
  /** Gets the values as the schema casts them. A failure's `fields` show under their fields. */
  onSubmit(values: Values, form: FormikHelpers<Values>): Promise<Failure | undefined>;
  children: ReactNode;
}

export function Form<Values extends Record<string, string>>(props: Props<Values>) {
  const { label, schema, initialValues, onSubmit, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const formik = useFormik<Values>({
    initialValues,
    validationSchema: schema,
    validateOnBlur: false,
    async onSubmit(values, form) {
      const failure = await onSubmit(schema.cast(values) as Values, form);
      for (const [name, message] of Object.entries(failure?.fields ?? {}))
        form.setFieldError(name, message);
    },
  });
  const { isSubmitting, submitCount, setValues, submitForm } = formik;
  useFormDraft(label, formik);

  // A prerendered form can be typed into, and even submitted, before its code arrives.
  useLayoutEffect(() => {
    const typed = [...new FormData(element.current ?? undefined)].filter(([, value]) => value);
    if (typed.length)
      void setValues((values) => ({ ...values, ...Object.fromEntries(typed) }), false);
    if (element.current?.hasAttribute('data-submitted')) void submitForm();
  }, [setValues, submitForm]);

  useEffect(() => {
    if (isSubmitting || !submitCount) return;
    element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [isSubmitting, submitCount]);

  return (
    <FormikProvider value={formik}>
      <Box
        ref={element}
        component="form"
        aria-label={label}
        // Until the code arrives, this makes a submit do nothing in place of reloading the page.
        method="dialog"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isSubmitting) formik.handleSubmit();
        }}
        sx={{ display: 'grid', gap: 2 }}
      >
        {children}
      </Box>
    </FormikProvider>
  );
}
