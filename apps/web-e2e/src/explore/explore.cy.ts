// Tags: core
import { breakRequests, holdRequests } from '../support/faults';
import { button, expectPath, field } from '../support/screen';
import { uniqueWord } from '../support/test-data';

const RESULTS = '**/deals/explore-results*';
const WORD = uniqueWord();
const TYPO = `${WORD.slice(0, 5)}${WORD.slice(6)}`.toUpperCase();
const MARKUP = '<img src=x onerror=alert(1)> 5% a/b';

const searchBox = () => field('Search anything here');
const search = (keyword) => searchBox().type(`{selectAll}${keyword}`, { delay: 0 });
const results = () => cy.findByTestId('explore-results').find('li');
const result = (text) => cy.contains('[data-testid=explore-results] a', text);

describe('explore', () => {
  let spot;
  before(() => {
    const business = `${WORD} Rooms`;
    cy.makeDeals([
      { business, deal: `${WORD} facial` },
      { business, deal: `${WORD} sauna`, participants: 4, price_per_participant: 300 },
    ]).then((made) => (spot = made));
  });

  it('lists people and deals, page after page, until a keyword narrows them', () => {
    cy.makeUser({ username: `${WORD} Fan` }).as('fan');
    cy.logInNewUser({ username: `${WORD} Self`, at: spot });
    const release = holdRequests(RESULTS);
    cy.visit('/explore');
    searchBox().should('have.attr', 'placeholder', 'Search anything here');
    cy.findByRole('status', { name: 'Loading' });
    release();
    result(`${WORD} Fan`).should('contain', 'Recently Joined');
    cy.findByTestId('next-page-loader').scrollIntoView();
    results().should('have.length.at.least', 40).and('not.contain', `${WORD} Self`);

    search(TYPO);
    cy.location('search').should('eq', `?keyword=${TYPO}`);
    results().should('have.length', 3);
    result(`${WORD} facial`).should('contain', 'Solo promo');
    cy.findByRole('region', { name: 'Businesses' })
      .contains('a', `${WORD} Rooms`)
      .should('have.attr', 'href')
      .and('match', /^\/business\/\w+$/);

    result(`${WORD} sauna`).should('contain', 'Group promo').click();
    cy.location('pathname').should('match', /^\/explore\/\w+$/);
    cy.go('back');
    searchBox().should('have.value', TYPO);
    result(`${WORD} Fan`).click();
    cy.get('@fan').then((fan) => expectPath(`/community/${fan._id}`));
  });

  it('keeps markup as text, and tells a failure from no match', () => {
    cy.makeUser({ username: MARKUP });
    cy.logInAt(spot);
    const refusal = { statusCode: 429, body: { code: 'too-many', message: 'Slow down a little.' } };
    const mend = breakRequests(RESULTS, refusal);
    cy.visit(`/explore?keyword=${encodeURIComponent(MARKUP)}`);
    searchBox().should('have.value', MARKUP);
    cy.contains('Slow down a little.');
    cy.contains('Nothing matches').should('not.exist');
    mend();
    button('Retry').click();
    result(MARKUP);
    cy.get('img[src=x]').should('not.exist');

    search('%');
    cy.contains('Nothing matches “%”');
    button('Clear search').click();
    searchBox().should('have.value', '').and('have.focus');
    results().should('have.length.at.least', 20);
  });
});
