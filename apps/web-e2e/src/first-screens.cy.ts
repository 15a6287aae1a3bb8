import { NAIROBI } from './support/places';
import { button, field } from './support/screen';

const { landing, feed } = Cypress.env('budgetedScripts');

/** Lets only `scripts` arrive. Any other stays on its way for good. */
function allowOnly(scripts) {
  cy.intercept('/assets/*.js', ({ url }) =>
    scripts.some((script) => url.endsWith(script)) ? undefined : new Promise(() => undefined),
  );
}

const expectLoaded = (scripts) =>
  cy.window().should(({ performance }) => {
    const paths = performance
      .getEntriesByType('resource')
      .map(({ name }) => new URL(name).pathname.slice(1));
    expect([...new Set(paths.filter((path) => path.endsWith('.js')))]).to.have.members(scripts);
  });

describe('the scripts that the byte budgets count', () => {
  it('are all that the landing page loads before it answers a press', () => {
    allowOnly(landing);
    cy.visit('/');
    expectLoaded(landing);
    cy.findByRole('banner').findByRole('button', { name: 'Login' }).click();
    button('just a sec');
  });

  it('are all that the feed needs to show, like and filter deals', () => {
    allowOnly(feed);
    cy.logInAt(NAIROBI);
    cy.visit('/home');
    cy.findAllByLabelText(/^Like /)
      .first()
      .click()
      .should('have.attr', 'aria-pressed', 'true');
    field('Category').select('Treats');
    button('Remove filter: Treats');
    expectLoaded(feed);
  });
});
