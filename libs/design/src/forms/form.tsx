import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type Failure, fieldErrors } from '@synchronia/domain';
import {
  type FormikHelpers,
  type FormikProps,
  FormikProvider,
  prepareDataForValidation,
  useFormik,
  useFormikContext,
} from 'formik';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { AnyObjectSchema, ValidationError } from 'yup';
import { useCoreMessages } from '../design-root';
import { takeDraft, trackForm } from './form-drafts';

interface Props<Values> {
  label: string;
  schema: AnyObjectSchema;
  initialValues: Values;
  /** Gets the values as the schema casts them. A failure's `fields` show under their fields. */
  onSubmit(values: Values, form: FormikHelpers<Values>): Promise<Failure | undefined>;
  children: ReactNode;
}

/** Formik with a Yup schema, whose errors show in the page's language. */
export function Form<Values extends Record<string, string>>(props: Props<Values>) {
  const { label, schema, initialValues, onSubmit, children } = props;
  const messages = useCoreMessages();
  const element = useRef<HTMLFormElement>(null);
  const formik = useFormik<Values>({
    initialValues,
    validate: (values) =>
      // An empty field is a missing one, as it is to Formik's own `validationSchema`.
      schema.validate(prepareDataForValidation(values), { abortEarly: false }).then(
        () => ({}),
        (error: ValidationError) => fieldErrors(error, messages),
      ),
    validateOnBlur: false,
    async onSubmit(values, form) {
      const failure = await onSubmit(schema.cast(values) as Values, form);
      for (const [name, message] of Object.entries(failure?.fields ?? {}))
        form.setFieldError(name, message);
    },
  });
  const { isSubmitting, submitCount, setValues, submitForm, validateForm } = formik;
  useFormDraft(label, formik);

  // A prerendered form can be typed into, and even submitted, before its code arrives.
  useLayoutEffect(() => {
    const typed = [...new FormData(element.current ?? undefined)].filter(([, value]) => value);
    if (typed.length)
      void setValues((values) => ({ ...values, ...Object.fromEntries(typed) }), false);
    if (element.current?.hasAttribute('data-submitted')) void submitForm();
  }, [setValues, submitForm]);

  const wordedIn = useRef(messages);
  useEffect(() => {
    if (wordedIn.current !== messages) void validateForm();
    wordedIn.current = messages;
  }, [messages, validateForm]);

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

/** Carries what was typed across the reload that follows a new release. */
function useFormDraft<Values extends Record<string, string>>(
  label: string,
  {
    values,
    initialValues,
    setValues,
  }: Pick<FormikProps<Values>, 'values' | 'initialValues' | 'setValues'>,
) {
  const readChanges = useEffectEvent(() =>
    Object.fromEntries(
      Object.entries(values).filter(([name, value]) => value !== initialValues[name]),
    ),
  );

  useEffect(() => {
    const draft = takeDraft(label);
    if (draft) void setValues((current) => ({ ...current, ...draft }), false);
    return trackForm(label, () => readChanges());
  }, [label, setValues]);
}

/** Submits its `Form`, and says so meanwhile. */
export function SubmitButton({ children, color }: { children: string; color?: 'error' }) {
  const messages = useCoreMessages();
  const { isSubmitting } = useFormikContext();
  // Not `disabled`, which would drop the keyboard's focus. The form ignores a second submit.
  return (
    <Button
      type="submit"
      variant="contained"
      size="large"
      color={color}
      aria-disabled={isSubmitting}
    >
      {isSubmitting ? messages.general.busy : children}
    </Button>
  );
}
