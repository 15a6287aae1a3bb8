// Tags: core
import { breakRequests } from '../support/faults';
import { itSplitsAt1200 } from '../support/master-detail';
import { button, field, heart, pageHeading, usePhone } from '../support/screen';

const rows = () => cy.findAllByTestId('list-row');

describe('favourites', () => {
  let spot;
  let shopper;

  before(() => {
    const fillers = Array.from({ length: 43 }, (_, n) => ({ deal: `Offer ${n}`, price: 100 + n }));
    cy.makeDeals([
      { deal: 'Café crêpes', business: 'Oldest Bakery', price: 1 },
      ...fillers,
      { deal: 'Dhow cruise', description: 'Two hours under sail.', price: 9000, pictures: 2 },
    ]).then((made) => {
      spot = made;
      cy.makeUser({ at: spot }).then((user) => cy.likeAllDeals((shopper = user), spot));
    });
  });

  beforeEach(() => cy.logIn(shopper).setPosition(spot));

  itSplitsAt1200({
    listPath: '/favorites',
    row: 'Dhow cruise',
    detail: 'Two hours under sail.',
    detailPath: /^\/favorites\/\w+$/,
  });

  it('has the list on the right, a prompt on the left, and then the deal with its maps link', () => {
    cy.viewport(1440, 900).visit('/favorites');
    cy.contains('45 favorites');
    cy.contains('Click a favorite on the right to view it').then((prompt) => {
      rows()
        .first()
        .should((row) => expect(row.offset().left).to.be.above(prompt.offset().left));
    });
    rows().first().click();
    cy.findByTestId('detail').within(() => {
      cy.contains('h2', 'Dhow cruise');
      cy.contains('Mama Njeri Kitchen');
      cy.findByAltText('Picture 1 of 2').should('be.visible');
      cy.contains('a', 'Directions')
        .should('have.attr', 'href')
        .and('contain', `,${spot.longitude}`);
    });
  });

  it('finds a favourite on the last page, by either title and in any case', () => {
    cy.visit('/favorites');
    for (const search of ['CAFE cr', 'oldest bak']) {
      field('Search your favorites').type(`{selectAll}${search}`);
      rows().should('have.length', 1).and('contain', 'Café crêpes');
      cy.contains('1 of 45 favorites');
    }
  });

  it('returns from a deal to the same place in the list', () => {
    usePhone().visit('/favorites');
    cy.contains('a', 'Offer 30').scrollIntoView({ offset: { top: -300, left: 0 } });
    cy.window()
      .its('scrollY')
      .should('be.above', 500)
      .then((offset) => {
        cy.contains('a', 'Offer 30').click({ scrollBehavior: false });
        pageHeading('Offer 30');
        cy.window().its('scrollY').should('eq', 0);
        button('Back').click();
        pageHeading('Favorites');
        cy.window().its('scrollY').should('be.closeTo', offset, 2);
      });
  });

  it('starts empty, and follows a like and an unlike with no reload', () => {
    cy.logInAt(spot);
    cy.viewport(1440, 900).visit('/favorites');
    cy.contains('Your favorites businesses posts will apper here');
    cy.contains('a', 'See deals near you').click();
    field('Sort by').select('Highest Price First');
    cy.findAllByTestId('deal-card').first().should('contain', 'Dhow cruise');
    heart('Dhow cruise').click();
    cy.contains('nav a', 'Favorites').click();
    rows().should('have.length', 1).click();
    heart('Dhow cruise').click();
    cy.contains('Your favorites businesses posts will apper here');
  });

  it('keeps a deal that fails on its spinner with the cause, and recovers on reconnect', () => {
    const mend = breakRequests('**/api/v1/deal/*');
    usePhone().visit('/favorites');
    rows().first().click();
    cy.contains('We are away for a moment.', { timeout: 20_000 });
    cy.get('@broken.all').should('have.length', 4);
    cy.findByRole('progressbar');
    button('Retry');
    mend();
    cy.window().then((window) => window.dispatchEvent(new window.Event('online')));
    pageHeading('Dhow cruise');
  });

  it('says so when a deal is not found, on both of its routes', () => {
    for (const path of ['/favorites/gone', '/explore/a%2Fb%25']) {
      usePhone().visit(path);
      cy.contains('This deal was not found.');
    }
  });
});
