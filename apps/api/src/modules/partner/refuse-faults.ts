import { invalidInput } from '../../platform/errors';
import { withoutOutcome } from '../catalogue';
import { type Column, COLUMNS } from '../sheets/source-row';

/**
 * The 400 for what the importer would reject or only warn about. Its reasons open with their
 * column, as in `price "x" is…` or `it starts on…`. One that does not is put under `otherwise`.
 */
export function faultsRefusal(reasons: string[], otherwise: Column) {
  const fields: Record<string, string> = {};
  for (const reason of reasons) {
    const [subject] = reason.replace(/^it /, '').split(' ');
    const column = COLUMNS.find((name) => name === subject) ?? otherwise;
    fields[column] ??= withoutOutcome(reason);
  }
  return invalidInput(fields);
}

export function refuseFaults(reasons: string[], otherwise: Column) {
  if (reasons.length) throw faultsRefusal(reasons, otherwise);
}
