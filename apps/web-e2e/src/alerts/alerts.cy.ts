import { expectAccessible } from '../support/accessibility';
import { button, field, pageHeading, toast } from '../support/screen';

// The socket opens only once the first screen has settled.
const LIVE = { timeout: 20_000 };

describe('alerts', () => {
  it('are saved from the feed and a business, notify live, and are switched off and removed', () => {
    cy.makeDeals([{ deal: 'Chai', price: 90 }]).then((spot) => {
      cy.logInAt(spot);
      cy.visit('/home?maxPrice=500');
      cy.contains('KSH 90');
      button('Alert me to new deals here').click();
      button('Save alert').click();
      toast('Your alert is saved.');
      cy.makeDeals(
        [
          { deal: 'Mandazi', price: 40 },
          { deal: 'Feast', price: 900 },
        ],
        spot,
      );
    });
    cy.contains('[data-testid=unread-count]', '2', LIVE);
    cy.visit('/notifications');
    cy.contains('[data-testid=notification]', 'New deal at Mama Njeri Kitchen')
      .should('contain', 'Mandazi')
      .click();
    cy.findByRole('link', { name: 'See business' }).click();
    button('Follow').click();
    button('Following');

    cy.visit('/alerts');
    cy.contains('Within 6 km · Up to KSH 500');
    expectAccessible(() => pageHeading('Your alerts'));
    cy.intercept('PUT', '**/alerts/switches').as('switch');
    field('New deals in my saved areas and searches').uncheck();
    cy.wait('@switch');
    cy.reload();
    field('New deals in my saved areas and searches').should('not.be.checked');
    button('Remove alert: Mama Njeri Kitchen').click();
    cy.contains('1 of 50 alerts in use');
  });
});
