import { saveOwnReview } from '@synchronia/domain';

Cypress.Commands.add('writeReview', (shopper, { bsnId }, { rating, review = '' }) =>
  cy.callAs(shopper, saveOwnReview, { params: { bsnId }, body: { rating, review } }).its('review'),
);
