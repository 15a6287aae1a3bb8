import type { FormikProps } from 'formik';
import { useEffect, useEffectEvent } from 'react';
import { takeDraft, trackForm } from './form-drafts';

/** Carries what was typed across the reload that follows a new release. */
export function useFormDraft<Values extends Record<string, string>>(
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
