import { type Deal, listNearbyDeals } from '@synchronia/domain';

const METRES_PER_DEGREE = 111_195;
const FEED_METRES = 6000;

Cypress.Commands.add('nextSpot', () => cy.task('nextSpot'));

Cypress.Commands.add('makeDeals', (rows, spot) =>
  (spot ? cy.wrap(spot) : cy.nextSpot()).then((centre) => {
    const sheet = rows.map(({ metresAway = 200, ...row }) => ({
      business: 'Mama Njeri Kitchen',
      category: 'Treats',
      price: 500,
      latitude: (centre.latitude + metresAway / METRES_PER_DEGREE).toFixed(6),
      longitude: centre.longitude,
      ...row,
    }));
    return cy.task('importSheet', sheet).then(() => centre);
  }),
);

function dealsFrom(page: number, shopper: Shopper, spot: Spot): Cypress.Chainable<Deal[]> {
  const params = { distance: FEED_METRES, ...spot };
  return cy
    .callAs(shopper, listNearbyDeals, { params, query: { sort: 'lowest', page } })
    .then(({ deals, totalPages }) =>
      page < totalPages
        ? dealsFrom(page + 1, shopper, spot).then((later) => [...deals, ...later])
        : cy.wrap(deals, { log: false }),
    );
}

Cypress.Commands.add('findDeals', (shopper, spot) => dealsFrom(1, shopper, spot));

Cypress.Commands.add('findDeal', (shopper, spot, headline) =>
  cy.findDeals(shopper, spot).then((deals) => {
    const deal = deals.find(({ adTitle }) => adTitle === headline);
    if (!deal) throw new Error(`No deal near the spot has the headline "${headline}".`);
    return deal;
  }),
);
