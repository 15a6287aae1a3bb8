export const visitors = {
  dealsIn: (area: string, category?: string) =>
    category ? `${category} deals in ${area}` : `Deals in ${area}`,
  categories: 'Categories',
  otherAreas: 'Deals in other areas',
  liveDeals: 'On offer now',
  areas: 'Browse by area',
  /** Why an account is asked for. Each goes before the name of what was pressed. */
  why: {
    like: 'You need an account to keep this deal in your favorites:',
    claim: 'You need an account to hold your voucher for:',
    start: 'You need an account to start a group for:',
    join: 'You need an account to take your seat for:',
    follow: 'You need an account to hear of new deals from:',
  },
  thenDone: 'We will finish that for you straight after.',
};
