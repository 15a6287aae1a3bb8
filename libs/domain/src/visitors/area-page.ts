import { CATEGORIES, categorySlug, readFilters } from '../deals/deal-filters';
import { readSearch } from '../explore/explore-search';
import { foldText } from '../formatting/text';
import { limits } from '../limits';
import type { Area } from '../region/coordinates';

/** `Murang’a` becomes `muranga`, and `Upper Hill` becomes `upper-hill`. */
export const areaSlug = ({ name }: Pick<Area, 'name'>) => foldText(name).replace(/\W+/g, '-');

/**
 * What the public feed's address asks for: its category's slug, if any, and its parameters.
 * Undefined if there is no such category.
 */
export function readAreaPage(slug: string | undefined, parameter: (name: string) => string | null) {
  const category = CATEGORIES.find((name) => categorySlug(name) === slug);
  if (slug && !category) return undefined;
  const read = (name: string) => (name === 'category' && category ? category : parameter(name));
  const page = Number(read('page'));
  return {
    /** It takes the feed's place once it has a keyword. */
    search: readSearch(read),
    filters: readFilters(read),
    page: Number.isInteger(page) && page > 1 && page <= limits.page ? page : undefined,
  };
}

/** What `readAreaPage` gives. */
export type AreaPage = NonNullable<ReturnType<typeof readAreaPage>>;
