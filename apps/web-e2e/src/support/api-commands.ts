import {
  addFriend,
  blockPerson,
  claimVoucher,
  editProfile,
  followBusiness,
  getAccount,
  httpRequest,
  joinGroup,
  listNotifications,
  markNotificationsRead,
  openConversation,
  redeemVoucher,
  saveAreaAlert,
  saveOwnReview,
  sendMessage,
  sendReport,
  setDealLiked,
  setHidden,
  startGroup,
} from '@synchronia/domain';
import { uniqueWord } from './test-data';

Cypress.Commands.add('callAs', ({ token }, contract, request) => {
  const { method, url, body } = httpRequest(contract, request);
  return cy.request({ method, url, body: body as object, auth: { bearer: token } }).its('body');
});

Cypress.Commands.add('likeDeal', (shopper, { _id: dealId }) => {
  cy.callAs(shopper, setDealLiked, { body: { dealId, userId: shopper._id, isLike: true } });
});

Cypress.Commands.add('likeAllDeals', (shopper, spot) => {
  cy.findDeals(shopper, spot).then((deals) => {
    for (const deal of deals) cy.likeDeal(shopper, deal);
  });
});

Cypress.Commands.add('startGroup', (shopper, { _id: dealId }, body) =>
  cy.callAs(shopper, startGroup, { params: { dealId }, body }).its('group'),
);

Cypress.Commands.add('joinGroup', (shopper, { _id: id }, body) =>
  cy.callAs(shopper, joinGroup, { params: { id }, body }).its('group'),
);

Cypress.Commands.add('askFriend', (shopper, { _id: userId }) => {
  cy.callAs(shopper, addFriend, { params: { userId } });
});

Cypress.Commands.add('makeFriends', (one, other) => {
  cy.askFriend(one, other).askFriend(other, one);
  return cy.callAs(one, openConversation, { body: { userId: other._id } }).its('conversation._id');
});

Cypress.Commands.add('sendMessage', (shopper, id, text) =>
  cy
    .callAs(shopper, sendMessage, { params: { id }, body: { clientId: uniqueWord(), text } })
    .its('message'),
);

Cypress.Commands.add('claimVoucher', (shopper, { _id: dealId }) =>
  cy.callAs(shopper, claimVoucher, { params: { dealId } }).its('voucher'),
);

Cypress.Commands.add('redeemVoucher', (shopper, { _id: id }) =>
  cy.callAs(shopper, redeemVoucher, { params: { id } }).its('voucher'),
);

Cypress.Commands.add('writeReview', (shopper, { bsnId }, { rating, review = '' }) =>
  cy.callAs(shopper, saveOwnReview, { params: { bsnId }, body: { rating, review } }).its('review'),
);

const ANY_DEAL = { distanceMetres: 6000, category: 'All', maxPrice: 0, participants: 0 } as const;

Cypress.Commands.add('followBusiness', (shopper, { bsnId }) => {
  cy.callAs(shopper, followBusiness, { params: { bsnId } });
});

Cypress.Commands.add('saveAreaAlert', (shopper, area) => {
  cy.callAs(shopper, saveAreaAlert, { body: { ...ANY_DEAL, ...area } });
});

Cypress.Commands.add('findNotifications', (shopper) =>
  cy.callAs(shopper, listNotifications, { params: { userId: shopper._id } }).its('notifications'),
);

Cypress.Commands.add('markNotificationsRead', (shopper) => {
  cy.callAs(shopper, markNotificationsRead, { body: { userId: shopper._id } });
});

Cypress.Commands.add('blockPerson', (shopper, { _id: personId }) => {
  cy.callAs(shopper, blockPerson, { params: { personId } });
});

Cypress.Commands.add('sendReport', (shopper, kind, { _id: targetId }, reason = 'spam') => {
  cy.callAs(shopper, sendReport, { body: { kind, targetId, reason, details: '' } });
});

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
