// Tags: core
import { LIKE } from '../support/faults';
import { button, heart } from '../support/screen';

const cards = () => cy.findAllByTestId('notification');
const unreadCount = () => cy.findByTestId('unread-count');
// The socket opens only once the first screen has settled.
const LIVE = { timeout: 20_000 };

describe('notifications', () => {
  it('arrive live with the new price, are read by viewing, and open their deal', () => {
    cy.makeDeals([{ deal: 'Two samosas', price: 500 }]).then((spot) => {
      cy.logInAt(spot);
      cy.intercept('POST', LIKE).as('like');
      cy.visit('/home');
      unreadCount().should('have.text', '1');
      heart('Two samosas').click();
      cy.wait('@like');
      cy.intercept('GET', /\/api\/v1\/deals\/\d/, cy.spy().as('feed'));
      cy.makeDeals([{ deal: 'Two samosas', price: 350 }], spot);
    });
    cy.contains('KSH 350', LIVE);
    unreadCount().should('have.text', '2');
    cy.get('@feed').should('not.have.been.called');

    cy.findByRole('link', { name: 'Notifications' }).click();
    cy.findByRole('heading', { level: 1, name: 'Your Notifications' });
    unreadCount().should('not.exist');
    cards().should('have.length', 2);
    cards()
      .first()
      .should('contain', 'Two samosas is now KSH 350, down from KSH 500.')
      .and('contain', 'New')
      .findByRole('link', { name: 'View in app' })
      .should('have.attr', 'href')
      .and('include', 'play.google.com');
    cards()
      .first()
      .findByRole('link', { name: 'Open' })
      .should('have.attr', 'href')
      .and('include', '/explore/');
    cards().first().click();
    cy.location('pathname').should('match', /^\/explore\/\w+$/);
  });

  it('are deleted one by a double tap, and all only after a question', () => {
    cy.makeDeals([{ deal: 'Chai', price: 90 }]).then((spot) => {
      cy.logInAt(spot).then((shopper) => cy.likeAllDeals(shopper, spot));
      cy.makeDeals([{ deal: 'Chai', price: 80 }], spot);
    });
    cy.visit('/notifications');
    cy.intercept('**/*delete*').as('delete');
    button(/^Delete notification: Price drop/).then(([bin]) => {
      const { x, y } = bin.getBoundingClientRect();
      bin.click();
      // The second tap comes after a round trip, and lands on whatever is then in that spot.
      cy.request('/healthz');
      cy.document().then((page) =>
        page
          .elementFromPoint(x + 20, y + 20)
          .closest('button')
          .click(),
      );
    });
    cards().should('have.length', 1).and('contain', 'Welcome to Synchronia');
    button('Delete all notifications').click();
    button('Keep them').click();
    cards().should('have.length', 1);
    cy.get('@delete.all').should('have.length', 1);
    button('Delete all notifications').click();
    button('Delete all').click();
    cy.findByRole('heading', { name: 'No notifications' });
    button('Delete all notifications').should('be.disabled');
  });

  it('stop, with the session, when it is ended from elsewhere', () => {
    cy.logInNewUser().then((shopper) => {
      cy.visit('/home');
      unreadCount().should('have.text', '1');
      cy.markNotificationsRead(shopper);
    });
    // Once this is gone the socket is open, and no request is left that could meet a 401.
    cy.findByTestId('unread-count', LIVE).should('not.exist');
    cy.request('POST', '/api/auth/sign-out');
    cy.location('pathname', LIVE).should('equal', '/login');
    cy.window().should((window) => expect(window.localStorage.getItem('userData')).to.equal(null));
  });
});
