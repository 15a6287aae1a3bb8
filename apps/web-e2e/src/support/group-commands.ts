import { claimVoucher, joinGroup, redeemVoucher, startGroup } from '@synchronia/domain';

Cypress.Commands.add('startGroup', (shopper, { _id: dealId }) =>
  cy.callAs(shopper, startGroup, { params: { dealId } }).its('group'),
);

Cypress.Commands.add('joinGroup', (shopper, { _id: id }) =>
  cy.callAs(shopper, joinGroup, { params: { id } }).its('group'),
);

Cypress.Commands.add('claimVoucher', (shopper, { _id: dealId }) =>
  cy.callAs(shopper, claimVoucher, { params: { dealId } }).its('voucher'),
);

Cypress.Commands.add('redeemVoucher', (shopper, { _id: id }) =>
  cy.callAs(shopper, redeemVoucher, { params: { id } }).its('voucher'),
);
