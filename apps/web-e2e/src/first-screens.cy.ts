import { NAIROBI } from './support/test-data';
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

describe('the head start', () => {
  const FEED = /\/deals\/6000\//;
  const requested = ({ performance }, pattern) =>
    performance.getEntriesByType('resource').filter(({ name }) => pattern.test(name));

  beforeEach(() => {
    cy.logInAt(NAIROBI);
    cy.visit('/home?sort=lowest');
    cy.get('article img').first().should('not.have.prop', 'currentSrc', '');
    // Without it the server sends the shell.
    cy.clearCookie('synchronia_place');
  });

  it('fetches the feed and its first picture with none of the app', () => {
    cy.get('article img').then(([{ currentSrc }]) => {
      cy.intercept({ pathname: '/home' }, (request) => {
        delete request.headers['if-none-match'];
        delete request.headers['if-modified-since'];
        request.continue((page) => page.send(page.body.replace(/<script type="module".*/, '')));
      });
      cy.reload();
      cy.window().should((window) => {
        expect(requested(window, FEED)).to.have.length(1);
        expect(requested(window, /webp$/).map(({ name }) => name)).to.deep.equal([currentSrc]);
      });
      cy.get('#root').should('be.empty');
    });
  });

  it('hands its answers to the app, which asks for none of them again', () => {
    cy.reload();
    cy.findAllByTestId('deal-card');
    cy.window().then((window) => {
      for (const call of [FEED, /auth\/session/, /v1\/config/])
        expect(requested(window, call), String(call)).to.have.length(1);
    });
  });
});
