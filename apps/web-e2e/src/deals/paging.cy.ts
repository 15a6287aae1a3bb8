// Tags: core
import { breakRequests, holdRequests, LIKE, UNAVAILABLE } from '../support/faults';
import { button, expectDeals, field, headlinesOf, heart } from '../support/screen';

const FEED = '**/deals/6000/*/*';
const HEADLINES = Array.from({ length: 45 }, (_, index) => `Offer ${index + 1}`);
// The pauses between the three retries add up to several seconds.
const AFTER_RETRIES = { timeout: 20_000 };

const cards = () => cy.findAllByTestId('deal-card');

/** The page grows as its cards are drawn, so its end is known only once all `count` are there. */
function scrollPast(count) {
  cards().should('have.length', count);
  cy.findByTestId('next-page-loader').scrollIntoView();
}

describe("the feed's pages", () => {
  let spot;
  before(() => {
    const rows = HEADLINES.map((deal, index) => ({ deal, regular_price: 510 + 20 * index }));
    cy.makeDeals(rows).then((made) => (spot = made));
  });
  beforeEach(() => void cy.logInAt(spot));

  it('show a loading state, then the first page reversed', () => {
    const release = holdRequests(FEED);
    cy.visit('/home');
    cy.findByRole('status', { name: 'Loading' });
    release();
    cy.wait('@held').then(({ request, response }) => {
      expect(request.query.page).to.equal('1');
      expectDeals(response.body.deals.map(({ adTitle }) => adTitle).reverse(), { inOrder: true });
    });
  });

  it('repeat, skip and move no card when a deal is liked between two of them', () => {
    cy.intercept(FEED).as('feed');
    cy.intercept(LIKE).as('like');
    cy.visit('/home');
    cards()
      .should('have.length', 20)
      .then(headlinesOf)
      .then((firstPage) => {
        heart(firstPage[4]).click();
        cy.wait('@like');
        scrollPast(20);
        scrollPast(40);
        cards().should('have.length', 45);
        expectDeals(HEADLINES);
        cards().should((all) => expect(headlinesOf(all).slice(0, 20)).to.deep.equal(firstPage));
        heart(firstPage[4]).should('have.attr', 'aria-pressed', 'true');
      });
    cy.findByTestId('next-page-loader').should('not.exist');
    cy.get('@feed.all').should('have.length', 3);
  });

  it('start at the top again with a new filter', () => {
    cy.viewport(1440, 900);
    cy.visit('/home');
    scrollPast(20);
    cards().should('have.length', 40);
    field('Sort by').select('Lowest Price First', { scrollBehavior: false });
    cy.window().its('scrollY').should('eq', 0);
    cards().should('have.length', 20);
  });

  it('are tried three more times, and then show the cause and Retry', () => {
    const mend = breakRequests(FEED);
    cy.visit('/home');
    cy.contains(UNAVAILABLE.body.message, AFTER_RETRIES);
    cy.get('@broken.all').should('have.length', 4);
    cy.contains('We are working hard').should('not.exist');
    mend();
    button('Retry').click();
    cards().should('have.length', 20);
  });

  it('stay when a later one is refused, which is not tried again until Retry', () => {
    const refusal = { statusCode: 429, body: { code: 'too-many', message: 'Slow down a little.' } };
    const mend = breakRequests({ url: FEED, query: { page: '2' } }, refusal);
    cy.visit('/home');
    scrollPast(20);
    cy.contains('Slow down a little.');
    cards().should('have.length', 20);
    cy.get('@broken.all').should('have.length', 1);
    mend();
    button('Retry').click();
    cards().should('have.length', 40);
  });
});
