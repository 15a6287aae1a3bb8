import { listAlerts, listBlocked, listOpenReports } from '@synchronia/domain';
import { followLink, staffLink } from './support/back-office';
import { uniqueWord } from './support/test-data';

describe('the commands that no other spec uses', () => {
  let spot;
  let shopper;
  let deal;

  before(() => {
    cy.makeDeals([{ deal: uniqueWord() }]).then((made) => (spot = made));
    cy.makeUser().then((made) => (shopper = made));
    cy.then(() => cy.findDeals(shopper, spot)).then(([found]) => (deal = found));
  });

  it('save alerts, and find notifications', () => {
    cy.followBusiness(shopper, deal).saveAreaAlert(shopper, { ...spot, maxPrice: 700 });
    cy.callAs(shopper, listAlerts, {}).then(({ businesses, areas }) => {
      expect(businesses[0]).to.include({ bsnId: deal.bsnId });
      expect(areas[0]).to.include({ maxPrice: 700, distanceMetres: 6000 });
    });
    cy.findNotifications(shopper).its('0.isRead').should('eq', false);
  });

  it('block a person, and send a report that the operator sees', () => {
    cy.makeUser().then((other) => {
      cy.blockPerson(shopper, other);
      cy.callAs(shopper, listBlocked, {}).its('users.0._id').should('eq', other._id);
    });
    cy.sendReport(shopper, 'deal', deal);
    cy.callAsOperator(listOpenReports, {}).then(JSON.stringify).should('contain', deal._id);
  });

  it('sign in a cashier', () => {
    staffLink(deal.bsnId, 'staff').then(followLink);
    cy.request('/api/v1/staff/session')
      .its('body')
      .then(JSON.stringify)
      .should('contain', '"role":"staff"');
  });

  it('edit and hide a profile', () => {
    cy.editProfile(shopper, { profession: 'Chef' }).hideProfile(shopper).logIn(shopper);
    cy.visit('/profile');
    cy.findByTestId('detail').should('contain', 'Chef').and('contain', 'Wanjiru');
    cy.findByLabelText(/^Hide me/).should('be.checked');
  });
});
