import { expectAccessible } from '../support/accessibility';
import { button, expectPath, pageHeading, submitLogin } from '../support/screen';

const HEADLINE = 'Chai & "mandazi" </script>';

describe('a public page', () => {
  it("lets a visitor browse from the landing page to a deal's business, with no account", () => {
    cy.visit('/');
    cy.findByRole('link', { name: 'Browse deals' }).click();
    cy.get('html:not([data-waiting]) h1').should('contain', 'Deals in');
    expectAccessible(() => cy.findAllByTestId('deal-card'));
    cy.get('article h2 a').first().click();
    cy.findByRole('link', { name: 'See business' }).click();
    expectAccessible(() => cy.findByRole('link', { name: 'Follow' }));
    cy.location('pathname').should('match', /^\/b\//);
  });

  it('leads a signed-out reader through sign-in back to the deal, which shares the same address', () => {
    cy.makeDeals([{ deal: HEADLINE, price: 90 }]).then((spot) =>
      cy.makeUser({ at: spot }).then((shopper) => {
        cy.findDeals(shopper, spot).then(([{ _id: id }]) => {
          cy.setPosition(spot);
          cy.visit(`/d/${id}`);
          expectAccessible(() => pageHeading('Chai').should('have.text', HEADLINE));
          cy.findByRole('link', { name: 'Login' }).click();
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
