// Tags: core
import { breakRequests, holdRequests, LIKE } from '../support/faults';
import {
  button,
  dealCard,
  expectNobodyStored,
  expectPath,
  heart,
  pageHeading,
  submitLogin,
} from '../support/screen';

const refuse = (name) => () => {
  throw new DOMException('Storage is not available', name);
};

const STORAGE_FAULTS = {
  blocked: (window) =>
    Object.defineProperty(window, 'localStorage', { get: refuse('SecurityError') }),
  full: (window) => (window.Storage.prototype.setItem = refuse('QuotaExceededError')),
  'holding a userData that is not JSON': ({ localStorage }) => {
    for (const key of ['userData', 'chosenArea', 'lastPosition'])
      localStorage.setItem(key, '{"uid":');
  },
  'holding a userData of the wrong shape': ({ localStorage }, { uid }) =>
    localStorage.setItem('userData', JSON.stringify({ uid, _id: 5, username: { not: 'text' } })),
};

describe('the app under faults', () => {
  let spot;
  before(() => cy.makeDeals([{ deal: 'Boat ride' }]).then((made) => (spot = made)));

  for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
    it(`signs in, likes, reloads and signs out with storage ${fault}`, () => {
      cy.setPosition(spot);
      cy.makeUser({ username: 'Atieno', at: spot }).then((shopper) => {
        cy.on('window:before:load', (window) => void cause(window, shopper));
        cy.intercept(LIKE).as('like');
        cy.visit('/login');
        submitLogin(shopper);
      });
      heart('Boat ride').click();
      cy.wait('@like').its('response.statusCode').should('eq', 200);
      cy.reload();
      heart('Boat ride').should('have.attr', 'aria-pressed', 'true');
      cy.contains('header', 'Atieno');
      button('Log out').click();
      expectPath('/');
    });
  }

  it("starts from a stored userData, and then takes the server's record", () => {
    const release = holdRequests('**/login/user/details/*');
    cy.logInAt(spot).then((shopper) => {
      const stored = {
        ...shopper,
        username: 'From storage',
        token: undefined,
        password: undefined,
      };
      cy.visit('/home', {
        onBeforeLoad: ({ localStorage }) =>
          localStorage.setItem('userData', JSON.stringify(stored)),
      });
    });
    cy.contains('header', 'From storage');
    release();
    cy.contains('header', 'Wanjiru');
    cy.window().its('localStorage.userData').should('contain', 'Wanjiru');
  });

  it('follows a sign-out in another tab', () => {
    cy.logInAt(spot);
    cy.visit('/home');
    dealCard('Boat ride');
    // Cypress has one tab, so this says what the other one would.
    cy.window().then((window) => new window.BroadcastChannel('session').postMessage(null));
    expectPath('/');
    expectNobodyStored();
  });

  it('offers a way on from an unknown address', () => {
    cy.logInAt(spot);
    cy.visit('/no/such/page');
    pageHeading('Page not found');
    cy.contains('a', 'See deals near you').click();
    dealCard('Boat ride');
  });

  it('keeps the sidebar when a page cannot be drawn, and offers a way on', () => {
    cy.allowConsoleError(/dynamically imported module/);
    cy.logInAt(spot);
    breakRequests('**/assets/favorites-page-*.js');
    cy.visit('/favorites');
    pageHeading('Something went wrong');
    button('Reload');
    cy.contains('nav a', 'Home').click();
    dealCard('Boat ride');
  });
});
