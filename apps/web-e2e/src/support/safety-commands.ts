import { blockPerson, sendReport } from '@synchronia/domain';

Cypress.Commands.add('blockPerson', (shopper, { _id: personId }) => {
  cy.callAs(shopper, blockPerson, { params: { personId } });
});

Cypress.Commands.add('sendReport', (shopper, kind, { _id: targetId }, reason = 'spam') => {
  cy.callAs(shopper, sendReport, { body: { kind, targetId, reason, details: '' } });
});
