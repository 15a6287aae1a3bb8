import { type Category, categorySlug } from '../deals/deal-filters';

/** The path on the server of a cover for a deal that has no photo yet. Put `baseUrl` before it. */
export const previewCoverPath = (category: Category) =>
  `/api/v1/files/bundled/covers/${categorySlug(category)}-1.small.webp`;
