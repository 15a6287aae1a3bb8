import {
  areaFeedRequest,
  type AreaPage,
  areaSlug,
  arrivesWeakestFirst,
  type BrowsingPlace,
  type CachedAnswer,
  categorySlug,
  DEFAULT_FILTERS,
  FALLBACK_COORDINATES,
  type Feature,
  feedRequest,
  filterQuery,
  type FirstScreen,
  getAccount,
  getConfig,
  getInvitation,
  getPublicArea,
  getPublicBusiness,
  getPublicDeal,
  getPublicReviewStats,
  limits,
  listNearbyDeals,
  listPublicBusinessDeals,
  listPublicDealGroups,
  listPublicDeals,
  listPublicResults,
  listPublicReviews,
  listPublicUpdates,
  listShowcaseDeals,
  paths,
  RATINGS,
  readFilters,
  readPageNumber,
  roundPosition,
  searchQuery,
  visitorMessagesFor,
} from '@synchronia/domain';
import {
  areaHead,
  businessHead,
  dealHead,
  invitationHead,
  siteHead,
} from '../../modules/discovery';
import type { Caller } from '../../platform/doors';
import { notFound, type Words } from '../../platform/errors';
import type { Read } from '../http/direct-reads';

// What each page is drawn from. An answer is filed under the endpoint and the request that the
// page's hook has for it. Under any other, the page would be drawn as loading.

export interface Contents extends Pick<FirstScreen, 'answers' | 'shopper'> {
  head: string;
  /** A change to one of these makes the page stale. */
  dealIds?: string[];
}

export interface Visit<As extends 'public' | 'member' = 'public'> {
  read: Read<As>;
  say: Words;
  /** Of the links that others keep: canonical ones and previews. */
  origin: string;
  features: readonly Feature[];
  parameter(name: string): string | null;
}

const answer = (endpointName: string, arg: object, value: unknown) => ({
  endpointName,
  arg,
  value,
});
const list = (endpointName: string, arg: object, page: unknown) =>
  answer(endpointName, arg, { pages: [page], pageParams: [1] });
const idsOf = (items: { _id: string }[]) => items.map(({ _id }) => _id);

async function publicConfig(read: Read<'public'>) {
  const config = await read(getConfig, {});
  // The demo's login is an email address, and a public page holds none.
  return answer('getConfig', {}, { ...config, demo: config.demo && { email: '', password: '' } });
}

export async function landing({ read, say, origin, features }: Visit): Promise<Contents> {
  const showcase = features.includes('share') && (await read(listShowcaseDeals, {}));
  const answers = [await publicConfig(read)];
  if (showcase) answers.push(answer('listShowcaseDeals', {}, showcase));
  return { head: siteHead(say, origin), answers, dealIds: showcase ? idsOf(showcase.deals) : [] };
}

export async function areaFeed(
  { read, say, origin }: Visit,
  slug: string,
  { search, filters, page }: AreaPage,
): Promise<Contents> {
  const params = { slug };
  const [config, places] = await Promise.all([publicConfig(read), read(getPublicArea, { params })]);
  const { area } = places;
  const answers = [config, answer('getPublicArea', { params }, places)];
  const category = filters.category === 'All' ? undefined : filters.category;
  const title = visitorMessagesFor(say.language).dealsIn(
    area.name,
    category && say.app.deals.categories[category],
  );
  const path = paths.areaDeals(areaSlug(area), category && categorySlug(category));

  if (search.keyword) {
    const request = { query: { ...searchQuery(search, area), page } };
    const found = await read(listPublicResults, request);
    answers.push(list('listExploreResults', request, found));
    return { head: areaHead(say, origin, path, title), answers, dealIds: idsOf(found.results) };
  }
  const request = areaFeedRequest(area, filters, page);
  const feed = await read(listPublicDeals, request);
  const deals = arrivesWeakestFirst(filters) ? feed.deals.toReversed() : feed.deals;
  answers.push(list('listNearbyDeals', request, feed));
  const head = areaHead(say, origin, page ? `${path}?page=${page}` : path, title, deals);
  return { head, answers, dealIds: idsOf(deals) };
}

export async function deal({ read, say, origin, features }: Visit, id: string): Promise<Contents> {
  const found = await read(getPublicDeal, { params: { id } });
  const [ofDeal, ofBusiness] = [{ params: { dealId: id } }, { params: { id: found.deal.bsnId } }];
  const answers: CachedAnswer[] = [
    await publicConfig(read),
    answer('getDeal', { params: { id } }, found),
    answer('getBusiness', ofBusiness, await read(getPublicBusiness, ofBusiness)),
  ];
  if (features.includes('groups'))
    answers.push(answer('listDealGroups', ofDeal, await read(listPublicDealGroups, ofDeal)));
  if (found.deal.reviewCount) {
    const reviews = (await read(listPublicReviews, ofBusiness)).reviews.slice(
      0,
      limits.firstReviews,
    );
    answers.push(
      answer('getReviewStats', ofBusiness, await read(getPublicReviewStats, ofBusiness)),
      answer('listFirstReviews', ofBusiness, { reviews }),
    );
  }
  return { head: dealHead(say, origin, found.deal), answers, dealIds: [id] };
}

export async function business(visit: Visit, id: string): Promise<Contents> {
  const { read, say, origin, features, parameter } = visit;
  const asked = { params: { id } };
  const found = await read(getPublicBusiness, asked);
  // Another id, if the one in the address was merged into it.
  const { _id: keptId, isRemoved, cover } = found.foundbusiness;
  if (isRemoved) throw notFound((words) => words.businessNotFound);

  const page = readPageNumber(parameter);
  const request = { query: { bsnId: id, ...filterQuery(readFilters(parameter)), page } };
  const shown = await read(listPublicBusinessDeals, request);
  const stats = await read(getPublicReviewStats, asked);
  const answers: CachedAnswer[] = [
    await publicConfig(read),
    answer('getBusiness', asked, found),
    list('listBusinessDeals', request, shown),
    ...[...new Set([id, keptId])].map((one) =>
      answer('getReviewStats', { params: { id: one } }, stats),
    ),
  ];
  const dealIds = idsOf(shown.deals);
  const forCover = { query: { bsnId: keptId, ...filterQuery(DEFAULT_FILTERS) } };
  if (!cover && JSON.stringify(forCover) !== JSON.stringify(request)) {
    const all = await read(listPublicBusinessDeals, forCover);
    answers.push(list('listBusinessDeals', forCover, all));
    dealIds.push(...idsOf(all.deals));
  }
  if (features.includes('backoffice'))
    answers.push(list('listUpdates', asked, await read(listPublicUpdates, asked)));
  if (parameter('tab') === 'reviews') {
    const rating = RATINGS.find((value) => String(value) === parameter('rating')) ?? 0;
    const reviews = { ...asked, query: { rating } };
    answers.push(list('listReviews', reviews, await read(listPublicReviews, reviews)));
  }
  return { head: businessHead(say, origin, found.foundbusiness, shown.deals), answers, dealIds };
}

export async function invitation(
  { read, say, origin, features }: Visit,
  id: string,
): Promise<Contents> {
  const request = { params: { id } };
  const found = await read(getInvitation, request);
  return {
    head: invitationHead(say, origin, found.group, features.includes('share')),
    answers: [await publicConfig(read), answer('getInvitation', request, found)],
  };
}

export async function homeFeed(
  { read, say, parameter }: Visit<'member'>,
  { uid, email, name }: Caller,
  { area, position }: BrowsingPlace,
): Promise<Contents> {
  const [account, config] = await Promise.all([
    read(getAccount, { params: { uid } }),
    read(getConfig, {}),
  ]);
  const { latitude, longitude } = area ?? position ?? account;
  const centre =
    latitude === null || longitude === null
      ? FALLBACK_COORDINATES
      : roundPosition({ latitude, longitude });
  const request = feedRequest(centre, readFilters(parameter));
  const feed = await read(listNearbyDeals, request);
  // From the middle of a cell, a distance could be most of a kilometre out.
  if (area ? !area.name : position) for (const one of feed.deals) one.distanceMetres = undefined;
  return {
    head: `<title>${say.app.general.pageTitle(say.app.deals.feedTitle)}</title>`,
    answers: [answer('getConfig', {}, config), list('listNearbyDeals', request, feed)],
    shopper: { identity: { uid, email, name }, account, area, position },
  };
}
