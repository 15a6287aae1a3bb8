// Tags: core
import { dealCard, expectPath, headlinesOf, heart, usePhone } from '../support/screen';

const COUNT = 120;
const TAB = { key: 'Tab', bubbles: true };
const offer = (number) => `Offer ${number}`;
const OFFERS = Array.from({ length: COUNT }, (_, index) => offer(index + 1));

const cards = () => cy.findAllByTestId('deal-card');
const pageHeight = () => cy.document().its('body.scrollHeight');
const scrollTo = (top) => cy.window().invoke('scrollTo', 0, top);
const topOf = (card) => card[0].getBoundingClientRect().top;

/** As a shopper who holds End: the loader may never leave the screen, and must go on asking. */
function loadAll() {
  cy.visit('/home?sort=lowest');
  cy.window({ timeout: 30_000 }).should((win) => {
    win.scrollTo(0, win.document.body.scrollHeight);
    expect(win.document.body.textContent.includes(offer(COUNT)), 'the last card').to.equal(true);
  });
  dealCard(offer(COUNT)).scrollIntoView();
  dealCard(offer(1)).should('not.exist');
}

describe('a long feed', () => {
  let spot;
  before(() => {
    const rows = OFFERS.map((deal, index) => ({
      deal,
      price: 100 + index,
      // Cards of several heights.
      description: 'Fresh every morning. '.repeat(index % 4),
    }));
    cy.makeDeals(rows).then((made) => (spot = made));
  });
  beforeEach(() => {
    usePhone();
    cy.logInAt(spot);
  });

  it('draws only the cards near the screen, and each again in its place', () => {
    loadAll();
    cards().should('have.length.at.most', 24);
    pageHeight().then((height) => {
      const seen = new Set();
      for (const number of [6, 18, 30, 42, 54, 66, 78, 90, 102, 114]) {
        scrollTo((height * number) / COUNT);
        dealCard(offer(number));
        // The rest of its block follows within a few frames.
        dealCard(offer(number - 5));
        dealCard(offer(number + 6));
        cards()
          .should('have.length.at.most', 36)
          .then((drawn) => headlinesOf(drawn).forEach((headline) => seen.add(headline)));
        pageHeight().should('be.closeTo', height, 1);
      }
      cy.wrap(seen).should(() => expect([...seen]).to.have.members(OFFERS));
    });
  });

  it('fills every row of a wide screen', () => {
    cy.viewport(1500, 900);
    loadAll();
    cards().should((drawn) => {
      const rows = Object.values(Cypress._.groupBy(drawn.toArray(), (card) => topOf([card])));
      expect([...new Set(rows.map((row) => row.length))]).to.deep.equal([3]);
    });
  });

  it('is where it was after Back, with its like', () => {
    loadAll();
    pageHeight().then((height) => scrollTo(height * 0.6));
    heart(offer(73)).click();
    dealCard(offer(73)).then((card) => {
      const top = topOf(card);
      cy.wrap(card).contains('a', offer(73)).click({ scrollBehavior: false });
      cy.contains('main', 'Directions');
      cy.go('back');
      expectPath('/home');
      dealCard(offer(73)).should((again) => expect(topOf(again)).to.be.closeTo(top, 1));
    });
    heart(offer(73)).should('have.attr', 'aria-pressed', 'true');
    cards().should('have.length.at.most', 36);
  });

  it('keeps the focus when it is scrolled away, and has the next card ready for Tab', () => {
    loadAll();
    scrollTo(0);
    dealCard(offer(12)).contains('button', 'Show more').as('last').focus();
    pageHeight().then(scrollTo);
    dealCard(offer(COUNT));
    dealCard(offer(13)).should('not.exist');
    cy.get('@last')
      .should('have.focus')
      .then(([last]) => last.dispatchEvent(new KeyboardEvent('keydown', TAB)));
    dealCard(offer(13));
  });
});
