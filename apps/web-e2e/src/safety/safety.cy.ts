import { emulateScheme, expectAccessible } from '../support/accessibility';
import { button, fillIn, toast } from '../support/screen';
import { uniqueWord } from '../support/test-data';

const reason = (name) => cy.findByRole('radio', { name });

describe('blocking and reporting', () => {
  let deal;
  let other;

  beforeEach(() => {
    cy.intercept('POST', '/api/v1/reports').as('report');
    cy.makeDeals([{ deal: 'Miracle cure' }]).then((spot) => {
      cy.makeUser({ username: uniqueWord(), at: spot }).then((made) => (other = made));
      cy.logInAt(spot)
        .then((shopper) => cy.findDeal(shopper, spot, 'Miracle cure'))
        .then((found) => (deal = found));
    });
  });
  afterEach(() => emulateScheme(null));

  function expectReport(body) {
    button('Send report').click();
    cy.wait('@report').its('request.body').should('deep.include', body);
    toast('Thank you. Your report was sent.');
    cy.findByRole('dialog').should('not.exist');
  }

  it('reports a deal and a person, and blocks and unblocks from their profile', () => {
    cy.visit(`/explore/${deal._id}`);
    button('Report this deal').click();
    button('Send report').click();
    cy.contains('[role=radiogroup]', 'Choose a reason');
    expectAccessible(() => reason('Spam'));
    reason('A scam or a fake').check();
    fillIn({ 'Tell us more (optional)': 'No such shop' });
    expectReport({ kind: 'deal', targetId: deal._id, reason: 'scam', details: 'No such shop' });
    button('Report this deal').should('have.focus');

    cy.viewport(1440, 900);
    cy.visit('/community');
    cy.contains('[data-testid=list-row]', other.username).click();
    button('Report this person').click();
    reason('Spam').check();
    expectReport({ kind: 'user', targetId: other._id, reason: 'spam' });
    button('Block').click();
    cy.findByTestId('detail').should('contain', `You blocked ${other.username}`);
    cy.findByTestId('master').should('not.contain', other.username);
    button('Unblock').should('have.focus').click();
    cy.findByTestId('master').should('contain', other.username);
    button('Block');
  });

  it('reports a review, blocks its writer, and undoes that in the profile', () => {
    cy.writeReview(other, deal, { rating: 1, review: 'Send me money' }).then((review) => {
      cy.visit(`/business/${deal.bsnId}`);
      cy.contains('[role=tab]', 'Reviews').click();
      button(`Report the review by ${other.username}`).click();
      reason('Offensive or harassing').check();
      expectReport({ kind: 'review', targetId: review._id, reason: 'offensive' });
    });
    button(`Report the review by ${other.username}`).click();
    button('Block the writer').click();
    toast(`You blocked ${other.username}.`);
    cy.findByTestId('review-card').should('not.exist');

    cy.visit('/profile/Wanjiru');
    expectAccessible(() => button(`Unblock ${other.username}`));
    button(`Unblock ${other.username}`).click();
    cy.contains('You have blocked nobody.');
  });
});
