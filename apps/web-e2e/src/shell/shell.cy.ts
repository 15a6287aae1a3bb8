// Tags: core
import { holdRequests, LIKE } from '../support/faults';
import {
  button,
  expectDeals,
  expectNobodyStored,
  expectPath,
  field,
  heart,
  submitLogin,
  usePhone,
} from '../support/screen';

const sidebar = () => cy.findByRole('navigation', { name: 'Sidebar' });

describe('the signed-in shell', () => {
  let spot;
  before(() => {
    cy.makeDeals([{ deal: 'Two samosas' }, { deal: 'Sunrise yoga', category: 'Wellness' }]).then(
      (made) => (spot = made),
    );
  });

  it('shows a spinner and a disabled sidebar until the user has loaded', () => {
    cy.logInAt(spot);
    const release = holdRequests('**/login/user/details/*');
    cy.visit('/home');
    cy.get('main').findByLabelText('Loading');
    cy.request('/api/v1/config').then(({ body: { features } }) => {
      const paths = ['/home', '/explore', '/favorites', '/community', '/notifications', '/profile'];
      if (features.includes('groups')) paths.push('/my-deals');
      if (features.includes('friends')) paths.push('/messages');
      sidebar().find('a[aria-disabled=true]').should('have.length', paths.length);

      release();
      sidebar().find('a[aria-disabled=true]').should('not.exist');
      sidebar()
        .find('a')
        .should((links) =>
          expect(links.toArray().map((link) => link.pathname)).to.deep.equal(paths),
        );
    });
  });

  it('has a bottom bar on a phone, and the sidebar in a drawer', () => {
    usePhone();
    cy.logInAt(spot);
    cy.visit('/home');
    cy.findByRole('navigation', { name: 'Main destinations' }).should('be.visible');
    button('Open menu').click();
    button('Log out').click();
    expectPath('/');
  });

  it('returns a signed-out visitor to the address that they asked for', () => {
    cy.setPosition(spot);
    cy.visit('/home?category=Wellness');
    expectPath('/login');
    cy.makeUser().then(submitLogin);
    expectDeals(['Sunrise yoga']);
  });

  it('leaves nothing of one user for the next', () => {
    cy.setPosition(spot);
    cy.intercept(LIKE).as('like');
    cy.makeUser({ username: 'Second Shopper' }).as('second');
    cy.makeUser({ username: 'First Shopper', at: spot }).as('first').then(cy.logIn);
    cy.visit('/home');
    heart('Two samosas').click();
    cy.wait('@like');
    field('Category').select('Wellness');
    cy.findByTestId('area-button').click();
    cy.findByRole('dialog')
      .contains('button span', /^Eldoret$/)
      .click();

    // No page load from here on, which would empty the caches by itself.
    button('Log out').click();
    expectPath('/');
    expectNobodyStored();
    cy.findByRole('banner').findByRole('button', { name: 'Login' }).click();
    cy.get('@second').then(submitLogin);

    cy.contains('Second Shopper');
    expectDeals(['Two samosas', 'Sunrise yoga']);
    heart('Two samosas').should('have.attr', 'aria-pressed', 'false');
    cy.contains('First Shopper').should('not.exist');
    cy.get('@first').then(({ uid }) =>
      cy
        .window()
        .then(({ localStorage }) => expect(JSON.stringify(localStorage)).not.to.contain(uid)),
    );
  });

  it('goes to the login screen when the session has ended', () => {
    cy.logInAt(spot);
    // An open socket would tell the app first.
    cy.visit('/home', { onBeforeLoad: (window) => void cy.stub(window, 'WebSocket').throws() });
    // The click comes first, since any call that meets the ended session takes the heart away.
    const release = holdRequests(LIKE);
    heart('Two samosas').click();
    expectPath('/home');
    cy.request('POST', '/api/auth/sign-out', {});
    release();
    expectPath('/login');
  });
});
