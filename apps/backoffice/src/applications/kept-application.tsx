import { useFormikContext } from 'formik';
import { useEffect } from 'react';

// A phone may reload the tab while its owner is in the settings, switching the location on.
// The tab's own storage, so that the next person at a shared computer finds nothing.
const KEY = 'backOffice application';

type Values = Record<string, string>;

/** `blank`, with whatever this tab had typed of it. */
export function keptApplication<Blank extends Values>(blank: Blank): Blank {
  try {
    const kept = Object.entries(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as object);
    const typed = kept.filter(([name, value]) => name in blank && typeof value === 'string');
    return { ...blank, ...Object.fromEntries(typed) };
  } catch {
    return blank;
  }
}

/** Null forgets it. */
export function keepApplication(values: Values | null) {
  try {
    if (values) sessionStorage.setItem(KEY, JSON.stringify(values));
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked, the form lasts as long as the page.
  }
}

/** Keeps its form's values as they are typed. */
export function KeepApplication() {
  const { values } = useFormikContext<Values>();
  useEffect(() => keepApplication(values), [values]);
  return null;
}
