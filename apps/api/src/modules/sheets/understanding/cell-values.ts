import { CATEGORIES, type Category, characterCount, isStorableText } from '@synchronia/domain';
import { Fault } from './records';
import { MAX_TYPED_LENGTH } from './typed-text';

// Each reader takes a trimmed cell that is not empty. A fault's reason follows the cell's text.

export { readCount, readPrice } from './amounts';
export { readDay } from './days';
export { readDegrees } from './degrees';

export const readText = (maxLength: number) => (text: string) => {
  if (text.length > maxLength && characterCount(text) > maxLength) {
    return new Fault(`is longer than ${maxLength.toLocaleString('en')} characters`);
  }
  return isStorableText(text) ? text : new Fault('holds a character that is not text');
};

/** For names and prose: a Mac may save an accent apart from its letter. */
export const readWords = (maxLength: number) => (text: string) =>
  readText(maxLength)(text.length > 4 * maxLength ? text : normalized(text));

/** Sorting a run of accents takes quadratic time, and no language stacks this many. */
const normalized = (text: string) => (/\p{M}{31}/u.test(text) ? text : text.normalize());

const categoryKey = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\band\b|&amp;|[^\p{L}\p{N}]/gu, '');
const categoriesByKey = new Map(CATEGORIES.map((category) => [categoryKey(category), category]));

export const readCategory = (text: string): Category | Fault =>
  (text.length > MAX_TYPED_LENGTH ? undefined : categoriesByKey.get(categoryKey(text))) ??
  new Fault(`is not one of ${CATEGORIES.join(', ')}`);
