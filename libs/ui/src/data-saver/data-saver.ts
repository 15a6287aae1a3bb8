const KEY = 'dataSaver';
const listeners = new Set<() => void>();
// Where storage is blocked, a choice still lasts for the visit.
let unstoredChoice: string | undefined;

function readChoice() {
  try {
    return unstoredChoice ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function browserSavesData() {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return connection?.saveData === true;
}

/** A choice made by hand wins over the browser's `Save-Data`. It belongs to the device. */
export function isDataSaverOn() {
  const choice = readChoice();
  return choice ? choice === 'on' : browserSavesData();
}

export function setDataSaver(isOn: boolean) {
  const choice = isOn ? 'on' : 'off';
  try {
    localStorage.setItem(KEY, choice);
    unstoredChoice = undefined;
  } catch {
    unstoredChoice = choice;
  }
  for (const listener of listeners) listener();
}

/** Calls `listener` on each change, until the result is called. */
export function watchDataSaver(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
