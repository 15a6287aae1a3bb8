import { emulateScheme, expectAccessible } from '../support/accessibility';
import { button, dealCard, expectPath, field, fillIn, toast } from '../support/screen';

const star = (name) => cy.findByRole('radio', { name });
const summary = () => cy.findByTestId('review-summary');

describe('writing a review', () => {
  let spot;

  before(() => void cy.makeDeals([{ deal: 'Pilau Friday' }]).then((made) => (spot = made)));
  afterEach(() => emulateScheme(null));

  function openReviews({ isConfirmed = true } = {}) {
    cy.setPosition(spot);
    cy.logInNewUser({ at: spot, isConfirmed }).as('shopper');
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

  it('asks before a half-written one is closed, by Escape, the cross or Back', () => {
    openReviews();
    button('Write a review').click();
    fillIn({ 'Your review (optional)': 'The pilau was' });
    for (const dismiss of [
      () => cy.focused().type('{esc}'),
      () => cy.go('back'),
      () => cy.go('back'),
    ]) {
      dismiss();
      button('Keep writing').click();
      cy.contains('Discard what you wrote?').should('not.exist');
      field('Your review (optional)').should('have.value', 'The pilau was');
    }
    button('Close').click();
    button('Discard').click();
    cy.findByRole('dialog').should('not.exist');
    button('Write a review').click();
    button('Close').click();
    cy.findByRole('dialog').should('not.exist');
    cy.go('back');
    expectPath('/home');
  });

  it('needs a confirmed email, and opens once the link is used on another device', () => {
    openReviews({ isConfirmed: false });
    button('Write a review').click();
    button('Send the link again').click();
    cy.get<Shopper>('@shopper').then(({ email }) => {
      cy.contains(`A new link is on its way to ${email}`);
      cy.readMail(email, 'Confirm').then(({ link }) =>
        cy.request('POST', '/api/auth/confirm-email', { token: link.split('#')[1] }),
      );
    });
    star('4 stars');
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
