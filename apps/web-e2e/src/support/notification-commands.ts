import { listNotifications, markNotificationsRead } from '@synchronia/domain';

Cypress.Commands.add('findNotifications', (shopper) =>
  cy.callAs(shopper, listNotifications, { params: { userId: shopper._id } }).its('notifications'),
);

Cypress.Commands.add('markNotificationsRead', (shopper) => {
  cy.callAs(shopper, markNotificationsRead, { body: { userId: shopper._id } });
});
