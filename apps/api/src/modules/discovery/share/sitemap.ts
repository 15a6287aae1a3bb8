import { areaSlug, CATEGORIES, categorySlug, paths } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Settings } from '../../../platform/settings';
import { isVisible, isVisibleBusiness } from '../../catalogue';
import { findAreas } from '../region/region.routes';
import { markup } from './markup';

export const SITEMAP_PATH = '/sitemap.xml';
const NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
/** The protocol allows 50,000 in one file, and the first also has the areas. */
const ADDRESSES_PER_PART = 45_000;

const declaration = markup`<?xml version="1.0" encoding="UTF-8"?>`;

export const publicBusinesses = (store: Store) =>
  store.db.selectFrom('businesses').where('removedAt', 'is', null).where(isVisibleBusiness(store));

/** With no `part`: every address, or an index if they need several parts. Undefined for no such part. */
export async function sitemap(
  store: Store,
  settings: Pick<Settings, 'publicUrl' | 'regions'>,
  part?: number,
  partSize = ADDRESSES_PER_PART,
) {
  const { db } = store;
  const origin = settings.publicUrl;
  const deals = db
    .selectFrom('deals')
    .where(isVisible(store))
    .select(['id', sql<boolean>`true`.as('isDeal')]);
  const pages = db.selectFrom(
    publicBusinesses(store)
      .select(['id', sql<boolean>`false`.as('isDeal')])
      .unionAll(deals)
      .as('pages'),
  );
  const { count } = await pages.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow();
  const partCount = Math.max(1, Math.ceil(count / partSize));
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
  const rows = await pages
    .selectAll()
    .orderBy('id')
    .offset(index * partSize)
    .limit(partSize)
    .execute();
  const areas = index ? [] : (await findAreas(store, settings)).filter(({ hasDeals }) => hasDeals);
  const entries = [
    ...areas.flatMap((area) =>
      [undefined, ...CATEGORIES.map(categorySlug)].map((slug) =>
        paths.areaDeals(areaSlug(area), slug),
      ),
    ),
    ...rows.map(({ id, isDeal }) => (isDeal ? paths.sharedDeal(id) : paths.sharedBusiness(id))),
  ].map((path) => markup`<url><loc>${origin + path}</loc></url>`);
  return markup`${declaration}<urlset xmlns="${NAMESPACE}">${entries}</urlset>`;
}
