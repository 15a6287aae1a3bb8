import { button } from '../support/screen';

it('a voucher that was used on another device shows as redeemed', () => {
  cy.makeDeals([{ deal: 'Boat ride', price: 900 }]).then((spot) => {
    cy.logInAt(spot).then((shopper) => {
      cy.findDeal(shopper, spot, 'Boat ride')
        .then((deal) => cy.claimVoucher(shopper, deal))
        .then((voucher) => cy.redeemVoucher(shopper, voucher));
    });
  });

  cy.visit('/my-deals');
  button('Vouchers').click();
  cy.contains('a', 'Boat ride').click();
  cy.contains('Redeemed on');
});
