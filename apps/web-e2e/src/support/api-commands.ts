import { httpRequest } from '@synchronia/domain';

Cypress.Commands.add('callAs', ({ token }, contract, request) => {
  const { method, url, body } = httpRequest(contract, request);
  return cy.request({ method, url, body: body as object, auth: { bearer: token } }).its('body');
});

Cypress.Commands.add('synchronia', (...args) => cy.task('synchronia', args));
