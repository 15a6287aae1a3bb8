import { followBusiness, saveAreaAlert } from '@synchronia/domain';

const ANY_DEAL = { distanceMetres: 6000, category: 'All', maxPrice: 0, participants: 0 } as const;

Cypress.Commands.add('followBusiness', (shopper, { bsnId }) => {
  cy.callAs(shopper, followBusiness, { params: { bsnId } });
});

Cypress.Commands.add('saveAreaAlert', (shopper, area) => {
  cy.callAs(shopper, saveAreaAlert, { body: { ...ANY_DEAL, ...area } });
});
