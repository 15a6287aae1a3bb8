type Draft = Record<string, string>;

const PREFIX = 'formDraft ';
const SECRET_FIELD = /password/i;
const openForms = new Map<string, () => Draft>();

const keyOf = (label: string) => `${PREFIX}${location.pathname} ${label}`;

/** Until the result is called, what `readChanges` gives is part of `currentDrafts`. */
export function trackForm(label: string, readChanges: () => Draft) {
  openForms.set(label, readChanges);
  return () => void openForms.delete(label);
}

/** What has been typed into each form on the page, less any password, ready for `sessionStorage`. */
export const currentDrafts = () =>
  [...openForms].flatMap(([label, readChanges]) => {
    const fields = Object.entries(readChanges()).filter(([name]) => !SECRET_FIELD.test(name));
    return fields.length
      ? [{ key: keyOf(label), json: JSON.stringify(Object.fromEntries(fields)) }]
      : [];
  });

/** What this form held when the tab reloaded itself. It is given out once. */
export function takeDraft(label: string): Draft | null {
  try {
    const json = sessionStorage.getItem(keyOf(label));
    sessionStorage.removeItem(keyOf(label));
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}

/** Erases the stored drafts of every page but these. */
export function forgetDraftsOutside(pathnames: string[]) {
  try {
    for (const key of Object.keys(sessionStorage)) {
      const isKept = pathnames.some((pathname) => key.startsWith(`${PREFIX}${pathname} `));
      if (key.startsWith(PREFIX) && !isKept) sessionStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds no drafts.
  }
}
