import { expectAccessible } from '../support/accessibility';
import {
  button,
  expectDeals,
  expectNobodyStored,
  field,
  pageHeading,
  usePhone,
} from '../support/screen';

const map = () => cy.findByRole('region', { name: 'Map of deals' });
const yogaPin = () => cy.findByRole('link', { name: 'KSH 7,000: Yoga' });

describe('the map and the quick filters', () => {
  let spot;
  before(() => {
    cy.makeDeals([
      { deal: 'Samosas', price: 200 },
      { deal: 'Chai', price: 100 },
      { deal: 'Yoga', business: 'Studio', category: 'Wellness', price: 7000, metresAway: -3000 },
    ]).then((made) => (spot = made));
  });

  beforeEach(() => cy.logInAt(spot));

  it("asks the tile server nothing on a deal's page until the shopper does", () => {
    cy.serveTiles();
    cy.visit('/home');
    cy.findByRole('link', { name: 'Yoga' }).click();
    cy.findByTestId('place-map').scrollIntoView();
    cy.findByTestId('place-map').find('img').should('not.exist');
    cy.get('@tile.all').should('be.empty');
    button('Load streets (uses data)').click();
    cy.wait('@tile');
    cy.findByRole('link', { name: '© OpenStreetMap contributors' });
  });

  it('shows the feed beside its list, with tiles, filters and a new area', () => {
    cy.serveTiles();
    cy.visit('/home');
    button('Map').click();
    cy.wait('@tile')
      .its('request.headers.referer')
      .should('match', /^http:\/\/[^/]+\/$/);
    cy.findByRole('link', { name: '© OpenStreetMap contributors' });
    cy.contains('3 deals in view');
    expectDeals(['Samosas', 'Chai', 'Yoga']);

    button('KSH 100 +1: Deals at this spot').click();
    cy.findByRole('dialog').should('contain', 'Samosas').and('contain', 'Chai');
    button('Close').click();

    button('Open now').click();
    cy.contains('No deals in view');
    button('Open now').click();
    cy.contains('3 deals in view');

    map().focus();
    map().trigger('keydown', { keyCode: 40 });
    button('Search this area').click();
    cy.findByRole('button', { name: 'Search this area' }).should('not.exist');
    cy.contains('[data-testid=deal-card]', 'Yoga').should('not.contain', '3 km');
    expectAccessible(yogaPin);
  });

  it('takes the place of the list on a phone, and its pins work with no tiles', () => {
    cy.intercept('/test-tiles/**', { statusCode: 404 });
    usePhone();
    cy.visit('/home?map=open');
    yogaPin().should('be.visible');
    cy.findByTestId('deal-card').should('not.exist');
    yogaPin().click();
    cy.location('pathname').should('match', /^\/explore\/./);
    cy.go('back');
    yogaPin().should('be.visible');
  });

  it('puts the nearest first, until a sort is chosen', () => {
    cy.visit('/home?sort=highest');
    expectDeals(['Yoga', 'Samosas', 'Chai'], { inOrder: true });
    button('Nearest first').click();
    cy.findAllByTestId('deal-card').last().should('have.attr', 'aria-label', 'Yoga');
    field('Sort by').select('Highest Price First');
    button('Nearest first').should('have.attr', 'aria-pressed', 'false');
  });

  it('limits Explore to the area, and offers a search again until sign-out', () => {
    cy.visit('/explore?nearby=true');
    pageHeading('Explore');
    button('Remove filter: Within 25 km');
    field('Search anything here').type('yoga{enter}');
    cy.findByTestId('explore-results').find('li').should('have.length', 1);
    cy.visit('/explore');
    button('yoga').click();
    field('Search anything here').should('have.value', 'yoga');
    button('Log out').click();
    expectNobodyStored();
  });
});
