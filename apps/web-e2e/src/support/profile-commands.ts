import { editProfile, getAccount, setHidden } from '@synchronia/domain';

Cypress.Commands.add('editProfile', (shopper, changes) => {
  cy.callAs(shopper, getAccount, { params: { uid: shopper.uid } }).then(
    ({ username, profession, about, profileimage }) => {
      const body = { username, profession, about, profileimage, ...changes };
      cy.callAs(shopper, editProfile, { params: { id: shopper._id }, body });
    },
  );
});

Cypress.Commands.add('hideProfile', (shopper) => {
  cy.callAs(shopper, setHidden, { body: { isHidden: true } });
});
