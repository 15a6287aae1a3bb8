import * as calls from '@synchronia/domain';
import { answer, type Reply } from '../line';
import { inHours } from './offers';
import { SAMPLE_POSITION, type Samples } from './records';

const onePage = { currentPage: 1, totalPages: 1 };
const done = { ok: true };

// A plain square for the streets, so that no map asks a tile server.
const TILE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h4v4H0z" fill="#e8e4da"/><path d="M0 2h4M2 0v4" stroke="#fff" stroke-width=".1"/></svg>',
)}`;

/** What a server with every feature on would answer, unless a story says otherwise. */
export const usualReplies = (samples: Samples): Reply[] => [
  answer(calls.getConfig, {
    ...calls.DEFAULT_CONFIG,
    features: [...calls.FEATURES],
    tiles: { url: TILE, attribution: samples.words.label, attributionUrl: '/' },
    pushKey: 'sample',
  }),
  ...aboutDeals(samples),
  ...aboutBusinesses(samples),
  ...aboutGroups(samples),
  ...aboutPeople(samples),
  ...aboutAccount(samples),
];

function aboutDeals({ words, listOf, area, business, deal, soloDeal, person }: Samples) {
  const deals = listOf(deal, soloDeal);
  const total = deals.length;
  const marker = { ...SAMPLE_POSITION, count: 1, lowestPrice: deal.price, spreadMetres: 0, deal };
  const cluster = {
    ...marker,
    latitude: marker.latitude + 0.02,
    count: 7,
    spreadMetres: 900,
    deal: null,
  };
  return [
    answer(calls.checkRegion, done),
    answer(calls.listAreas, { areas: [area] }),
    answer(calls.getPublicArea, { area, others: listOf(area) }),
    answer(calls.listNearbyDeals, { ...onePage, deals, areaName: area.name }),
    answer(calls.listBusinessDeals, { ...onePage, deals }),
    answer(calls.listShowcaseDeals, { deals, areas: [area] }),
    answer(calls.getShowcaseDeal, { deal }),
    answer(calls.getDeal, { deal }),
    answer(calls.recordDealView, done),
    answer(calls.listFavorites, { ...onePage, results: deals, total }),
    answer(calls.listDigestDeals, {
      ...onePage,
      results: deals,
      total,
      announced: 2,
      createdAt: inHours(-1),
    }),
    answer(calls.listMapMarkers, { markers: listOf<calls.MapMarker>(marker, cluster) }),
    answer(calls.listSearchSuggestions, { suggestions: [{ kind: 'words', text: words.label }] }),
    answer(calls.listExploreResults, (query) => ({
      ...onePage,
      results: listOf<calls.ExploreResult>(deal, soloDeal, person),
      businesses: query.get('keyword')
        ? listOf({
            _id: business._id,
            name: business.title,
            city: business.City,
            logo: business.logo,
          })
        : [],
      understood: {
        ...{ words: [], corrected: null, area: null, maxPrice: null, participants: null },
        ...{ when: null, isCheapFirst: false, isPartial: false, parts: [] },
      },
    })),
  ];
}

function aboutBusinesses({ words, listOf, business, review }: Samples) {
  const reviews = listOf(review);
  const update = { _id: 'update', text: words.paragraph, createdAt: inHours(-24) };
  return [
    answer(calls.getBusiness, { foundbusiness: business }),
    answer(calls.listUpdates, { ...onePage, updates: listOf(update, { ...update, _id: 'older' }) }),
    answer(calls.listReviews, { ...onePage, reviews }),
    answer(calls.getOwnReview, { review: null, isHidden: false }),
    answer(calls.getReviewStats, {
      defaultRating: reviews[0]?.rating ?? 0,
      reviewsCount: reviews.length,
      ratingsPercentages: { 1: 0, 2: 0, 3: 0, 4: reviews.length, 5: 0 },
    }),
  ];
}

function aboutGroups({ listOf, group, voucher }: Samples) {
  const groups = listOf(group);
  return [
    answer(calls.getGroup, { group, joinRefusal: null }),
    answer(calls.getInvitation, { group: { ...group, note: undefined } }),
    answer(calls.listMyGroups, { ...onePage, groups }),
    answer(calls.listNearbyGroups, { groups }),
    answer(calls.listNearbyPlans, { groups }),
    answer(calls.listDealGroups, {
      ...{ groups, stockLeft: null, voucherId: null, voucherPrice: null },
      ...{ claimRefusal: null, startRefusal: null },
    }),
    answer(calls.getVoucher, { voucher }),
    answer(calls.listVouchers, { ...onePage, vouchers: listOf(voucher) }),
  ];
}

function aboutPeople({ listOf, area, person, conversation, chat }: Samples) {
  const people = listOf(person);
  const conversations = listOf(conversation);
  const unreadCount = conversations[0]?.unreadCount ?? 0;
  return [
    answer(calls.listNearbyPeople, { ...onePage, users: people, areaName: area.name }),
    answer(calls.getPerson, { user: person }),
    answer(calls.openFriendLink, { user: person }),
    answer(calls.getFriendship, { state: 'accepted' }),
    answer(calls.listFriends, { ...onePage, friends: people, total: people.length }),
    answer(calls.listBlocked, { ...onePage, users: people }),
    answer(calls.listConversations, { ...onePage, conversations, unreadCount }),
    answer(calls.getConversation, { conversation }),
    answer(calls.listMessages, { ...onePage, messages: listOf(...chat).reverse(), edition: 1 }),
    answer(calls.markConversationRead, done),
  ];
}

function aboutAccount({ words, listOf, account, area, business, notification }: Samples) {
  const { _id: bsnId, title, logo } = business;
  const saved = { ...calls.DEFAULT_FILTERS, ...SAMPLE_POSITION, areaName: area.name };
  const session = { browser: 'Sample', system: 'Android', createdAt: inHours(-24) };
  const notifications = listOf(notification);
  return [
    answer(calls.getAccount, account),
    answer(calls.setPosition, account),
    answer(calls.readConfirmation, { ...account, isVerified: false, returnTo: null }),
    answer(calls.confirmEmail, done),
    answer(calls.listSessions, {
      sessions: listOf(
        { ...session, _id: 'own', isCurrent: true },
        { ...session, _id: 'other', isCurrent: false },
      ),
    }),
    answer(calls.listAlerts, {
      businesses: listOf({ _id: 'followed', bsnId, title, logo }),
      areas: listOf(
        { ...saved, _id: 'area', keyword: '' },
        { ...saved, _id: 'search', keyword: words.label },
      ),
      switchedOff: ['deal-ending'],
    }),
    answer(calls.listPushSwitches, { switchedOff: ['reminder'] }),
    answer(calls.listNotifications, {
      ...onePage,
      notifications,
      unreadCount: notifications.length,
    }),
    answer(calls.markNotificationsRead, done),
    answer(calls.sendContactMessage, done),
  ];
}
