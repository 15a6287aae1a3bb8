import { paths } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import { markup } from './markup';
import { shareRepository } from './share.repository';

export const SITEMAP_PATH = '/sitemap.xml';
const NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
/** The most that the sitemap protocol allows in one file. */
const ADDRESSES_PER_PART = 50_000;

const declaration = markup`<?xml version="1.0" encoding="UTF-8"?>`;

/** With no `part`: every address, or an index if they need several parts. Undefined for no such part. */
export async function sitemap(
  store: Store,
  origin: string,
  part?: number,
  partSize = ADDRESSES_PER_PART,
) {
  const repository = shareRepository(store);
  const partCount = Math.max(1, Math.ceil((await repository.countPages()) / partSize));

  if (part === undefined && partCount > 1) {
    const parts = Array.from(
      { length: partCount },
      (_, index) =>
        markup`<sitemap><loc>${origin}${SITEMAP_PATH}?part=${index + 1}</loc></sitemap>`,
    );
    return markup`${declaration}<sitemapindex xmlns="${NAMESPACE}">${parts}</sitemapindex>`;
  }

  const index = (part ?? 1) - 1;
  if (!Number.isInteger(index) || index < 0 || index >= partCount) return undefined;
  const entries = (await repository.findPages(index * partSize, partSize)).map(({ id, isDeal }) => {
    const path = isDeal ? paths.sharedDeal(id) : paths.sharedBusiness(id);
    return markup`<url><loc>${origin + path}</loc></url>`;
  });
  return markup`${declaration}<urlset xmlns="${NAMESPACE}">${entries}</urlset>`;
}
