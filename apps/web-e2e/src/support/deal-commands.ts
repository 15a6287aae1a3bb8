const METRES_PER_DEGREE = 111_195;

Cypress.Commands.add('makeDeals', (rows, spot) =>
  (spot ? cy.wrap(spot) : cy.task<Spot>('nextSpot')).then((centre) => {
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
