import { defineContract } from '../contracts/contract';

const schemas = () => import('./figures.schemas');

export const getPartnerStats = defineContract({
  method: 'GET',
  path: '/api/v1/partner/stats',
  access: 'partner',
  feature: 'backoffice',
  summary:
    'Views, likes, claims, redemptions and shillings, by day in Nairobi and by deal, with the same for as many days before. The last 7 days by default, and 366 at most.',
  schemas: async () => (await schemas()).getPartnerStats,
});

export const listPartnerRedemptions = defineContract({
  method: 'GET',
  path: '/api/v1/partner/redemptions',
  access: 'partner',
  feature: 'backoffice',
  summary:
    'Every redemption of those days, oldest first, with nothing about the shopper. 413 when there are more than 20,000.',
  schemas: async () => (await schemas()).listPartnerRedemptions,
});
