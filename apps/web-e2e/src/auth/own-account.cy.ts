// Tags: core
import { expectAccessible } from '../support/accessibility';
import { NAIROBI, newEmail, PASSWORD } from '../support/test-data';
import {
  button,
  expectFieldError,
  expectPath,
  field,
  fillIn,
  pageHeading,
  submitLogin,
  toast,
  usePhone,
} from '../support/screen';

const link = (name: string) => cy.findByRole('link', { name });
const openMailedLink = (email: string) =>
  cy.readMail(email, 'Confirm').then((mail) => cy.visit(mail.link));
const userOf = ({ token }: Shopper) =>
  cy.request({ url: '/api/auth/session', auth: { bearer: token } }).its('body');

describe("an account's owner", () => {
  beforeEach(usePhone);

  it('signs up from a deal, stays signed in there, and is led back by the mailed link', () => {
    const email = newEmail();
    cy.makeDeals([{ deal: 'Roast maize' }]).then((spot) => {
      cy.setPosition(spot);
      cy.makeUser()
        .then((other) => cy.findDeal(other, spot, 'Roast maize'))
        .then(({ _id }) => {
          cy.visit(`/explore/${_id}`);
          button('Sign Up').click();
          fillIn({ Username: 'Otieno', Email: email, Password: PASSWORD });
          button('Sign Up').click();
          expectPath(`/explore/${_id}`);

          openMailedLink(email);
          pageHeading('Your email is confirmed');
          cy.contains(`"Otieno" (${email})`);
          link('Back to the deal').click();
          expectPath(`/explore/${_id}`);
        });
    });
  });

  it('is asked before a link confirms an account that this device did not make', () => {
    cy.makeUser({ username: 'Akinyi', isConfirmed: false }).then(({ email }) => {
      openMailedLink(email);
      expectAccessible(() => cy.contains(`"Akinyi" signed up with ${email}.`));
    });
    button('Yes, confirm my email').click();
    pageHeading('Your email is confirmed');
  });

  it('takes back an email that a stranger registered', () => {
    cy.setPosition(NAIROBI);
    cy.makeUser({ username: 'Squatter', isConfirmed: false }).then((squatter) => {
      const signUp = () => {
        pageHeading('Sign Up');
        fillIn({ Username: 'Owner', Email: squatter.email, Password: PASSWORD });
        button('Sign Up').click();
      };
      cy.visit('/login?panel=1');
      signUp();
      button('Get my email back').click();
      field('Email').should('have.value', squatter.email);
      button('Send reset link').click();
      cy.readMail(squatter.email, 'Reset').then(({ text }) =>
        cy.visit(/\S+confirm-email\S+/.exec(text)[0]),
      );
      button('This is not my account').click();
      button('Erase it').click();
      signUp();
      toast('Sign In with your credentials.');
      field('Email').should('have.value', squatter.email);
      userOf(squatter).should('include', { user: null });
    });
  });

  it('is told whom to contact when disabled', () => {
    cy.setPosition(NAIROBI);
    cy.makeUser().then((shopper) => {
      cy.disableUser(shopper);
      cy.visit('/login');
      submitLogin(shopper);
    });
    toast('disabled user');
    cy.contains('[role=alert]', 'has disabled this account').contains('a', 'contact form');
  });

  it('ends another session, changes the password, and signs out everywhere', () => {
    const password = 'tea at Kericho at four';
    cy.setPosition(NAIROBI);
    cy.logInNewUser().then((shopper) => {
      cy.visit('/profile');
      cy.contains('a', 'Password and devices').click();
      expectAccessible(() => cy.contains('li', 'This device'));
      button(/^Sign out .*Since/).click();
      toast('That device is signed out.');
      userOf(shopper).should('include', { user: null });

      fillIn({ 'Current password': 'not the password', 'New password': password });
      button('Change password').click();
      expectFieldError('Current password', 'This is not your password');
      fillIn({ 'Current password': shopper.password });
      button('Change password').click();
      toast('Your password is changed');
      field('New password').should('have.value', '');

      button('Sign out everywhere').click();
      toast('You are signed out on every device.');
      submitLogin({ ...shopper, password });
      pageHeading('Password and devices');
    });
  });
});
