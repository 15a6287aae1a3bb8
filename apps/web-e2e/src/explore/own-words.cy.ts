// Tags: core
import { expectAccessible } from '../support/accessibility';
import { button, field, usePhone } from '../support/screen';
import { uniqueWord } from '../support/test-data';

const [WORD, WANTED] = [uniqueWord().toLowerCase(), 'trampoline'];
const TYPO = `${WORD.slice(0, 5)}${WORD.slice(6)}`;

const searchBox = () => field('Search anything here');
const search = (keyword) => searchBox().type(`{selectAll}${keyword}{enter}`, { delay: 0 });
const results = () => cy.findByTestId('explore-results').find('li');

function waitForStock(business) {
  button('Tell me when there is one').click();
  button('Turn the alert off').should('have.focus');
  cy.reload();
  cy.contains('Your alert is on.');
  cy.get('@spot').then((spot) => cy.makeDeals([{ business, deal: 'Trampolines for all' }], spot));
  results().first().should('contain', 'Trampolines for all');
  cy.visit('/alerts');
  cy.contains('a', `“${WANTED}”`).click();
  results().first().should('contain', 'Trampolines for all');
}

describe("a search in the shopper's own words", () => {
  it('is suggested, read back, overruled and filtered, and waits for what is not there yet', () => {
    usePhone();
    const business = `${WORD} Rooms`;
    cy.makeDeals([
      { business, deal: 'Facial', category: 'Wellness', price: 400 },
      { business, deal: 'Sauna', category: 'Wellness', price: 900 },
    ])
      .as('spot')
      .then((spot) => cy.logInAt(spot));
    cy.visit('/explore');
    button('Wellness').click();
    results().first().should('contain', business).and('contain', '200 m');
    cy.go('back');
    button('Wellness').click();
    button('Remove filter: Wellness').click();

    searchBox().type(`${WORD} Ro`, { delay: 0 });
    expectAccessible(() => cy.findByRole('option', { name: business }));
    searchBox().type('{esc}').should('have.attr', 'aria-expanded', 'false');
    searchBox().type('{downArrow}');
    cy.findByRole('option', { name: business }).click();
    searchBox().should('have.value', business);
    cy.findByRole('listbox').should('not.exist');

    search(`${WORD} under 500`);
    results().should('have.length', 1);
    button('Remove filter: Up to KSH 500').click();
    searchBox().should('have.value', WORD);
    results().should('have.length', 2);

    search(`${WORD} facial sauna`);
    cy.contains('p', 'These are the closest.');

    search(TYPO);
    cy.contains(`Showing deals for ${WORD}`);
    button(`Search for ${TYPO} instead`).click();
    cy.reload();
    cy.contains(`Nothing matches “${TYPO}”`);

    search(WANTED);
    cy.location('search').should('eq', `?keyword=${WANTED}`);
    cy.contains(`Nothing matches “${WANTED}”`);
    cy.request('/api/v1/config').then(({ body: { features } }) => {
      if (features.includes('alerts')) waitForStock(business);
      else button('Tell me when there is one').should('not.exist');
    });
  });
});
