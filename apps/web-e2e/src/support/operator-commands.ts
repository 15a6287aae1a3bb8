// These go through Node, so that the operator's token is in no page and in no failure's report.

Cypress.Commands.add('callAsOperator', (contract, request) =>
  cy.task('callAsOperator', [contract, request]),
);

Cypress.Commands.add('disableUser', ({ _id }) => void cy.task('disableUser', _id));

Cypress.Commands.add('signInOwner', (business) =>
  cy.task<string>('ownerToken', business).then((token) => ({ token })),
);
