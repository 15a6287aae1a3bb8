// Tags: core
import { button, dealCard, expectDeals, expectPath, field, usePhone } from '../support/screen';

const MINUTE_MS = 60_000;
const offer = (number) => `Offer ${number}`;
const dialog = () => cy.findByRole('dialog');
const topOf = (card) => card[0].getBoundingClientRect().top;

describe('Back', () => {
  let spot;
  before(() => {
    const rows = Array.from({ length: 70 }, (_, index) => ({
      deal: offer(index + 1),
      price: 100 + index,
      category: index ? 'Treats' : 'Wellness',
      description: 'Fresh every morning. '.repeat(30),
    }));
    cy.makeDeals(rows).then((made) => (spot = made));
  });
  beforeEach(() => {
    usePhone();
    cy.logInAt(spot);
  });

  function openFeedFromFavorites() {
    cy.visit('/favorites');
    cy.contains('nav a', 'Home').click();
    cy.findAllByTestId('deal-card');
  }

  it('closes each kind of overlay, and only then leaves the page', () => {
    openFeedFromFavorites();
    for (const name of ['Filters', 'Open menu', /Change area/, /^View pictures/]) {
      cy.findAllByRole('button', { name }).first().click();
      dialog();
      cy.go('back');
      dialog().should('not.exist');
      expectPath('/home');
    }
    cy.go('back');
    expectPath('/favorites');
  });

  it('takes no extra press after an overlay was closed or left by a link', () => {
    openFeedFromFavorites();
    button('Filters').click();
    field('Category').select('Wellness');
    button('Show deals').click();
    button('Open menu').click();
    dialog().contains('a', 'Community').click();
    expectPath('/community');
    cy.go('back');
    expectDeals([offer(1)]);
    cy.go('back');
    expectPath('/favorites');
    cy.go('forward');
    expectDeals([offer(1)]);
    cy.go('forward');
    expectPath('/community');
  });

  it('keeps the filters that were chosen in the sheet that it closes', () => {
    cy.visit('/home');
    button('Filters').click();
    field('Category').select('Wellness');
    cy.go('back');
    dialog().should('not.exist');
    expectDeals([offer(1)]);
  });

  /** Expands a card on the third page, opens the next one, and expects it in its place at the end. */
  function expectSameCardAfter(comeBack) {
    cy.visit('/home?sort=lowest');
    cy.window({ timeout: 20_000 }).should((win) => {
      const isLoaded = win.document.querySelector(`[aria-label="${offer(60)}"]`) !== null;
      if (!isLoaded) win.scrollTo(0, win.document.body.scrollHeight);
      expect(isLoaded, 'the third page').to.equal(true);
    });
    dealCard(offer(54)).contains('button', 'Show more').click();
    dealCard(offer(55)).scrollIntoView({ offset: { top: -150, left: 0 } });
    dealCard(offer(55)).then((card) => {
      const top = topOf(card);
      cy.wrap(card).contains('a', offer(55)).click({ scrollBehavior: false });
      cy.contains('main', 'Directions');
      comeBack();
      expectPath('/home');
      cy.findByLabelText(offer(55), { selector: 'article', timeout: 20_000 }).should((again) =>
        expect(topOf(again)).to.be.closeTo(top, 2),
      );
    });
  }

  it('returns to the same card after Show more and ten minutes, with no download', () => {
    expectSameCardAfter(() => {
      cy.intercept('**/deals/6000/*/*').as('feed');
      cy.go('back');
      dealCard(offer(55));
      // The cache's timer starts when the list is left.
      cy.clock(Date.now(), ['setTimeout', 'clearTimeout', 'Date']);
      cy.go('forward');
      cy.contains('main', 'Directions');
      cy.tick(10 * MINUTE_MS);
      cy.go('back');
    });
    dealCard(offer(54)).contains('button', 'Show less');
    cy.get('@feed.all').should((calls) =>
      expect(calls.filter(({ request }) => request.query.page === '1')).to.have.length(0),
    );
  });

  it('returns to the same card after a reload of the deal, and of the list', () => {
    expectSameCardAfter(() => {
      cy.reload();
      cy.contains('main', 'Directions');
      cy.go('back');
      cy.findByLabelText(offer(55), { selector: 'article', timeout: 20_000 });
      cy.reload();
    });
  });
});
