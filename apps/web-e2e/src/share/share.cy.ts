import { expectAccessible } from '../support/accessibility';
import { button, expectPath, pageHeading, submitLogin } from '../support/screen';

const HEADLINE = 'Chai & "mandazi" </script>';

describe('a share page', () => {
  it('leads a signed-out reader through sign-in to the deal, which shares the same address', () => {
    cy.makeDeals([{ deal: HEADLINE, price: 90 }]).then((spot) =>
      cy.makeUser({ at: spot }).then((shopper) => {
        cy.findDeals(shopper, spot).then(([{ _id: id }]) => {
          cy.setPosition(spot);
          cy.visit(`/d/${id}`);
          expectAccessible(() => pageHeading('Chai').should('have.text', HEADLINE));
          cy.findByRole('link', { name: 'Get this deal' }).click();
          submitLogin(shopper);
          expectPath(`/explore/${id}`);
          button('Share').click();
          cy.findByRole('link', { name: 'Send on WhatsApp' })
            .should('have.attr', 'href')
            .and('include', encodeURIComponent(`/d/${id}`));
        });
      }),
    );
  });
});
