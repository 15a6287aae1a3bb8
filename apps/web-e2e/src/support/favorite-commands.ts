import { setDealLiked } from '@synchronia/domain';

Cypress.Commands.add('likeDeal', (shopper, { _id: dealId }) => {
  cy.callAs(shopper, setDealLiked, { body: { dealId, userId: shopper._id, isLike: true } });
});

Cypress.Commands.add('likeAllDeals', (shopper, spot) => {
  cy.findDeals(shopper, spot).then((deals) => {
    for (const deal of deals) cy.likeDeal(shopper, deal);
  });
});
