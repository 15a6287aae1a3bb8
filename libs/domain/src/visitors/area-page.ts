import { CATEGORIES, categorySlug, readFilters } from '../deals/deal-filters';
import { readSearch } from '../explore/explore-search';
import { foldText } from '../formatting/text';
import { limits } from '../limits';
import type { Area } from '../region/coordinates';

/** `Murang’a` becomes `muranga`, and `Upper Hill` becomes `upper-hill`. */
export const areaSlug = ({ name }: Pick<Area, 'name'>) => foldText(name).replace(/\W+/g, '-');

/** The later page of a list that an address opens on, if it names one. */
export function readPageNumber(read: (name: string) => string | null) {
  const page = Number(read('page'));
  return Number.isInteger(page) && page > 1 && page <= limits.page ? page : undefined;
}

/**
 * What the public feed's address asks for: its category's slug, if any, and its parameters.
 * Undefined if there is no such category.
 */
export function readAreaPage(slug: string | undefined, parameter: (name: string) => string | null) {
  const category = CATEGORIES.find((name) => categorySlug(name) === slug);
  if (slug && !category) return undefined;
  const read = (name: string) => (name === 'category' && category ? category : parameter(name));
  return {
    /** It takes the feed's place once it has a keyword. */
    search: readSearch(read),
    filters: readFilters(read),
    page: readPageNumber(read),
  };
}

/** What `readAreaPage` gives. */
export type AreaPage = NonNullable<ReturnType<typeof readAreaPage>>;
