// Tags: core
import { NAIROBI } from '../support/test-data';
import { button, dealCard, expectDeals, field, pageHeading } from '../support/screen';

const tab = (name) => cy.contains('[role=tab]', name);
const setTimeZone = (timezoneId) =>
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setTimezoneOverride',
      params: { timezoneId },
    }),
  );

describe('a business page', () => {
  let spot;

  before(() => {
    const business = {
      business: 'Taa Rooftop',
      city: 'Thika',
      whatsapp: '+254700000103',
      hours: 'Fr 18:00-03:00',
      metresAway: 0,
    };
    cy.makeDeals([
      { ...business, deal: 'Quiz night', category: 'Fun - Games', price: 900 },
      { ...business, deal: 'Late entry', category: 'Nightlife', price: 300 },
      { deal: 'Tea elsewhere' },
    ]).then((made) => (spot = made));
  });

  afterEach(() => setTimeZone(''));

  function open(headline, name) {
    cy.logInAt(spot);
    cy.visit('/home');
    dealCard(headline).contains('a', name).click();
    pageHeading(name);
  }

  it('shows its details, links and hours, and filters its own deals', () => {
    open('Quiz night', 'Taa Rooftop');
    cy.location('pathname').should('match', /^\/business\/\w+$/);
    cy.contains('Thika');
    cy.contains('a', 'Directions').should((link) => {
      const [latitude, longitude] = new URL(link.attr('href')).searchParams.get('query').split(',');
      expect(Number(latitude)).to.be.closeTo(spot.latitude, 1e-5);
      expect(Number(longitude)).to.be.closeTo(spot.longitude, 1e-5);
    });
    cy.contains('a', 'WhatsApp').should('have.attr', 'href', 'https://wa.me/254700000103');
    cy.contains('18:00 to 03:00');
    cy.contains('Closed on Saturday');
    expectDeals(['Quiz night', 'Late entry']);
    button('Filters').click();
    field('Category').select('Nightlife');
    button('Show deals').click();
    expectDeals(['Late entry']);
  });

  it("is open at 01:00 on Saturday by Nairobi's clock, in any time zone", () => {
    setTimeZone('America/Los_Angeles');
    // The server's clock is the one that counts, so its answers tell the same time.
    let now = new Date('2031-01-04T01:00:00+03:00');
    cy.intercept('/api/v1/**', (request) =>
      request.continue(({ headers }) => void (headers.date = now.toUTCString())),
    );
    cy.clock(now, ['Date']);
    open('Quiz night', 'Taa Rooftop');
    cy.window().then((window) => expect(new window.Date().getHours()).to.equal(14));
    cy.contains('Open now');
    cy.clock().then((clock) => {
      now = new Date('2031-01-04T03:00:00+03:00');
      clock.setSystemTime(now);
    });
    tab('Reviews').click();
    tab('Business').click();
    cy.contains('Closed now');
  });

  it('never reads as closed when its hours are unknown, and has no reviews at first', () => {
    open('Tea elsewhere', 'Mama Njeri Kitchen');
    cy.contains('Hours are not listed');
    cy.findByRole('tabpanel').should('not.contain', 'Closed').and('not.contain', 'WhatsApp');
    tab('Reviews').click();
    cy.contains('0 reviews');
    cy.contains('No reviews yet.');
  });

  it('shows the average, the count and the share of each star, and filters by rating', () => {
    cy.logInAt(NAIROBI);
    cy.request(`/api/v1/deals/6000/${NAIROBI.latitude}/${NAIROBI.longitude}`).then(({ body }) => {
      const { bsnId } = body.deals[0];
      cy.visit(`/business/${bsnId}`);
      cy.request(`/api/v1/business/${bsnId}/reviews`).its('body.reviews').as('reviews');
    });
    tab('Reviews').click();
    cy.get('@reviews').then((reviews) => {
      const { rating, username, review } = reviews[0];
      const alike = reviews.filter((other) => other.rating === rating).length;
      const average = reviews.reduce((sum, other) => sum + other.rating, 0) / reviews.length;
      cy.findByTestId('review-summary')
        .should('contain', Number(average.toFixed(2)))
        .and('contain', `${reviews.length} reviews`)
        .contains('li', `${rating} star`)
        .should('contain', `${Math.round((alike / reviews.length) * 100)}%`);
      cy.findAllByTestId('review-card')
        .should('have.length', reviews.length)
        .first()
        .should('contain', username)
        .and('contain', review);
      cy.findByLabelText('Filter by rating')
        .should('have.text', 'All54321')
        .contains('button', rating)
        .click();
      cy.reload();
      cy.findAllByTestId('review-card').should('have.length', alike);
    });
  });
});
