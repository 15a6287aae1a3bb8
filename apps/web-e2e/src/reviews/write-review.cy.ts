import { emulateScheme, expectAccessible } from '../support/accessibility';
import { button, dealCard, field, fillIn, toast } from '../support/screen';

const star = (name) => cy.findByRole('radio', { name });
const summary = () => cy.findByTestId('review-summary');

describe('writing a review', () => {
  let spot;

  before(() => void cy.makeDeals([{ deal: 'Pilau Friday' }]).then((made) => (spot = made)));
  afterEach(() => emulateScheme(null));

  function openReviews() {
    cy.logInAt(spot);
    cy.visit('/home');
    dealCard('Pilau Friday').contains('a', 'Mama Njeri Kitchen').click();
    cy.contains('[role=tab]', 'Reviews').click();
    summary().should('contain', '0 reviews');
  }

  it('writes, edits and deletes one, and the stats and the list follow', () => {
    openReviews();
    button('Write a review').click();
    button('Save review').click();
    cy.findByRole('radiogroup', { name: 'Your rating' })
      .should('contain', 'Choose from 1 to 5 stars')
      .and('have.focus');
    star('4 stars').check();
    fillIn({ 'Your review (optional)': '<b>Tamu</b> sana' });
    expectAccessible(() => star('4 stars').should('be.checked'));
    button('Save review').click();
    toast('Your review was saved.');
    cy.findByTestId('review-card').should('contain', '<b>Tamu</b> sana').and('contain', 'Yours');
    summary().should('contain', '1 review').contains('li', '4 stars').should('contain', '100%');

    button('Edit your review').should('have.focus').click();
    field('Your review (optional)').should('have.value', '<b>Tamu</b> sana');
    star('2 stars').check();
    button('Save review').click();
    summary().contains('li', '2 stars').should('contain', '100%');

    button('Edit your review').click();
    button('Delete review').dblclick();
    button('Yes, delete it for good').click();
    cy.contains('No reviews yet.');
    summary().should('contain', '0 reviews');
    button('Write a review');
  });

  it('is not offered while the feature is off', () => {
    cy.intercept('/api/v1/config', (request) => {
      request.continue(({ body }) => void (body.features = []));
    }).as('config');
    openReviews();
    cy.wait('@config');
    cy.contains('No reviews yet.');
    cy.contains('Write a review').should('not.exist');
  });
});
