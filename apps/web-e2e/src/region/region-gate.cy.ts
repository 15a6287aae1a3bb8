// Tags: core
import { breakRequests, holdRequests } from '../support/faults';
import { LONDON, NAIROBI } from '../support/test-data';
import { button, expectPath, field, pageHeading, submitLogin, toast } from '../support/screen';

const REGION_CHECK = '**/check-allowed-region/*/*';
const NOT_SERVED = "Sorry, no services nearby. but we're working to change that";

const topButton = (name) => cy.findByRole('banner').findByRole('button', { name });

function chooseArea(name) {
  button('Choose an area').click();
  field('Search towns and neighbourhoods').type(name, { delay: 0 });
  cy.findByRole('dialog')
    .contains('button span', new RegExp(`^${name}$`))
    .click();
}

describe('the region gate', () => {
  for (const [name, panel] of [
    ['Login', 'Login'],
    ['Get Started', 'Sign Up'],
  ]) {
    it(`${name} says 'just a sec' during the check, then opens the ${panel} panel`, () => {
      const release = holdRequests(REGION_CHECK);
      cy.setPosition(NAIROBI);
      cy.visit('/');
      topButton(name).click();
      topButton('just a sec');
      release();
      expectPath('/login');
      pageHeading(panel);
    });
  }

  it('leaves steps for Back and Forward, which a reload does not break', () => {
    cy.setPosition(NAIROBI);
    cy.visit('/');
    topButton('Login').click();
    pageHeading('Login');
    cy.go('back');
    pageHeading('Next-level business services');
    cy.reload();
    cy.contains('main', 'WITH SYCHRONIA YOU CAN');
    cy.go('forward');
    pageHeading('Login');
  });

  it('turns away a visitor abroad, who can choose an area and browse it', () => {
    cy.setPosition(LONDON);
    cy.visit('/');
    topButton('Login').click();
    toast(NOT_SERVED);
    topButton('Login');
    expectPath('/');

    chooseArea('Mombasa');
    cy.makeUser().then(submitLogin);
    cy.findByTestId('area-button').should('contain', 'Mombasa');
    cy.findAllByTestId('deal-card').should('exist');
  });

  it("shows the browser's message when the position is denied, and offers an area", () => {
    cy.denyPosition();
    cy.visit('/');
    topButton('Get Started').click();
    toast('User denied Geolocation');

    button('Choose an area').click();
    cy.findByRole('dialog').within(() => {
      cy.get('section')
        .first()
        .should('have.attr', 'aria-label', 'With deals')
        .and('contain', 'Kisumu');
      field('Search towns and neighbourhoods').type('Atlantis', { delay: 0 });
      cy.contains('No area has that name.');
      button('Close').click();
    });
    button('Choose an area').should('have.focus');
    chooseArea('Kisumu');
    pageHeading('Sign Up');
  });

  it('gives up on an unanswered prompt after 10 s, and still uses a later answer', () => {
    cy.leavePositionUnanswered();
    cy.visit('/');
    topButton('Login').click();
    topButton('just a sec');
    cy.contains('[data-testid=toast]', 'We did not get your location in time.', {
      timeout: 20_000,
    });
    topButton('Login');
    button('Choose an area');

    cy.setPosition(NAIROBI);
    expectPath('/login');
  });

  it('names a network failure and frees the button', () => {
    breakRequests(REGION_CHECK, { forceNetworkError: true });
    cy.setPosition(NAIROBI);
    cy.visit('/');
    topButton('Login').click();
    cy.contains('[data-testid=toast]', 'Check your network connection', { timeout: 20_000 });
    topButton('Login');
    expectPath('/');
  });

  it('runs on submit when /login is opened directly', () => {
    cy.setPosition(LONDON);
    cy.visit('/login');
    cy.makeUser().then(submitLogin);
    toast(NOT_SERVED);
    expectPath('/login');

    chooseArea('Nakuru');
    button('Login').click();
    cy.findByTestId('area-button').should('contain', 'Nakuru');
  });

  it('falls back to Nairobi when the position is denied at sign-in', () => {
    cy.intercept('**/deals/6000/-1.286389/36.817223*').as('nairobiFeed');
    cy.denyPosition();
    cy.visit('/login');
    cy.makeUser().then(submitLogin);
    toast('User denied Geolocation');
    cy.wait('@nairobiFeed');
    cy.findByTestId('area-button').should('contain', 'Nairobi');
  });

  it('keeps a chosen area over the device, until it is cleared', () => {
    cy.logInAt(NAIROBI);
    cy.visit('/home');
    cy.findByTestId('area-button').should('contain', 'Near ').click();
    cy.findByRole('dialog')
      .contains('button span', /^Eldoret$/)
      .click();
    cy.reload();
    cy.findByTestId('area-button').should('contain', 'Eldoret').click();
    button('Use my location').click();
    cy.findByTestId('area-button').should('contain', 'Near ').and('not.contain', 'Eldoret');
  });
});
