import { defineContract } from '../contracts/contract';

const schemas = () => import('./deals.schemas');

export const listNearbyDeals = defineContract({
  method: 'GET',
  path: '/api/v1/deals/{distance}/{latitude}/{longitude}',
  access: 'identity',
  summary:
    'Deals within a distance in metres. With no price sort, each page comes weakest first and the client reverses it. With `nearestFirst`, every page comes in the order in which it shows.',
  schemas: async () => (await schemas()).listNearbyDeals,
});

export const listBusinessDeals = defineContract({
  method: 'GET',
  path: '/api/v1/deals/',
  access: 'identity',
  summary: "One business's deals, in the order in which they show.",
  schemas: async () => (await schemas()).listBusinessDeals,
});

export const getDeal = defineContract({
  method: 'GET',
  path: '/api/v1/deal/{id}',
  access: 'identity',
  summary: 'One deal, also after it has ended.',
  schemas: async () => (await schemas()).getDeal,
});

export const getShowcaseDeal = defineContract({
  method: 'GET',
  path: '/api/v1/showcase-deal',
  access: 'public',
  summary: "One good deal to show a visitor, with no user's data.",
  schemas: async () => (await schemas()).getShowcaseDeal,
});

export const listShowcaseDeals = defineContract({
  method: 'GET',
  path: '/api/v1/public/showcase',
  access: 'public',
  feature: 'share',
  summary: 'The best few deals on offer, and some areas that have deals.',
  schemas: async () => (await schemas()).listShowcaseDeals,
});

export const setDealLiked = defineContract({
  method: 'POST',
  path: '/api/v1/deals/like-reccomended-deal',
  summary: 'Likes or unlikes a deal, and answers with its fresh state.',
  schemas: async () => (await schemas()).setDealLiked,
});

export const recordDealView = defineContract({
  method: 'POST',
  path: '/api/v1/deals/add-viewed-count',
  summary: 'Counts a view, once for each user, deal and day.',
  schemas: async () => (await schemas()).recordDealView,
});

export const listFavorites = defineContract({
  method: 'GET',
  path: '/api/v1/users/tasks/{userId}',
  summary: 'The deals that the caller liked, newest like first, ended ones included.',
  schemas: async () => (await import('./deals.schemas')).listFavorites,
});
