// Tags: core
import { LONDON, NAIROBI, newEmail, PASSWORD } from '../support/test-data';
import { breakRequests, holdRequests } from '../support/faults';
import {
  button,
  expectFieldError,
  expectPath,
  field,
  fillIn,
  pageHeading,
  submitLogin,
  toast,
} from '../support/screen';

const SIGN_IN = '/api/auth/sign-in/email';

describe('the login screen', () => {
  beforeEach(() => {
    cy.setPosition(NAIROBI);
    cy.visit('/login');
  });

  it('switches between three panels, with the terms on two', () => {
    cy.contains('By clicking Login you agree to the Terms and Conditions');
    cy.findByRole('link', { name: 'Terms and Conditions' }).then((link) =>
      cy.request(link.prop('href')).its('body').should('contain', 'Terms'),
    );
    button('Sign Up').click();
    cy.contains('By clicking Sign Up you agree to the Terms and Conditions');
    button('Sign In').click();
    button('Forgot Password').click();
    pageHeading('Forgot Password');
    cy.contains('Terms and Conditions').should('not.exist');
  });

  it('shows a deal with no heart to press', () => {
    cy.findByTestId('deal-card').within(() => {
      button('Show more').click();
      button('Show less');
      cy.findByRole('button', { name: /^Like/ }).should('not.exist');
    });
  });

  it('requires an email and a password, which can be shown', () => {
    button('Login').click();
    expectFieldError('Email', 'Email is required').should('have.attr', 'type', 'email');
    expectFieldError('Password', 'Password is required').should('have.attr', 'type', 'password');
    button('Show password').click();
    field('Password').should('have.attr', 'type', 'text');
    button('Hide password').click();
    field('Password').should('have.attr', 'type', 'password');
  });

  it("says 'Just a sec...' while busy, goes to /home, and keeps the user off /login", () => {
    const release = holdRequests(SIGN_IN);
    cy.makeUser().then(submitLogin);
    button('Just a sec...');
    release();
    expectPath('/home');
    cy.visit('/login');
    expectPath('/home');
  });

  it("says 'Invalid Credentials' for a wrong password", () => {
    cy.makeUser().then(({ email }) => submitLogin({ email, password: 'not the right one' }));
    toast('Invalid Credentials');
    expectPath('/login');
  });

  it("says 'Invalid Credentials' for an unknown email", () => {
    submitLogin({ email: newEmail(), password: PASSWORD });
    toast('Invalid Credentials');
  });

  it("says 'disabled user' when the provider refuses the user", () => {
    breakRequests(SIGN_IN, { statusCode: 403, body: { code: 'user-disabled', message: 'No.' } });
    submitLogin({ email: newEmail(), password: PASSWORD });
    toast('disabled user');
  });

  it('signs in to the demo with one click from anywhere', () => {
    cy.setPosition(LONDON);
    button('Try the demo').click();
    cy.findByTestId('area-button').should('contain', 'Nairobi');
    cy.contains('This is a demo');
    cy.findAllByTestId('deal-card').should('have.length.at.least', 20);
  });

  it('resets a password through the mailed link, once', () => {
    const password = 'tea at Kericho at four';
    button('Forgot Password').click();
    button('Send reset link').click();
    expectFieldError('Email', 'Email is required');

    cy.makeUser().then(({ email }) => {
      fillIn({ Email: email });
      button('Send reset link').click();
      toast('Check your email for a password reset');

      cy.readMail(email, 'password').then(({ link }) => {
        cy.visit(link);
        fillIn({ 'New password': password });
        button('Save password').click();
        toast('Your password is changed.');

        cy.intercept('/api/auth/reset-password').as('secondUse');
        cy.visit(link);
        fillIn({ 'New password': 'yet another long phrase' });
        button('Save password').click();
        cy.wait('@secondUse').then(({ response }) => {
          expect(response.statusCode).to.equal(400);
          cy.contains(response.body.message);
        });
      });

      cy.visit('/login');
      submitLogin({ email, password: PASSWORD });
      toast('Invalid Credentials');
      submitLogin({ email, password });
      expectPath('/home');
    });
  });
});

describe('signing up', () => {
  function signUp(email, password = PASSWORD) {
    fillIn({ Username: 'Otieno', Email: email, Password: password });
    button('Sign Up').click();
  }

  beforeEach(() => {
    cy.setPosition(NAIROBI);
    cy.visit('/login');
    button('Sign Up').click();
    pageHeading('Sign Up');
  });

  it('requires every field, and a password that is long and not common', () => {
    cy.contains('8 to 128 characters');
    button('Sign Up').click();
    expectFieldError('Username', 'Username is required');
    expectFieldError('Email', 'Email is required');
    expectFieldError('Password', 'Password is required');
    signUp(newEmail(), 'short');
    expectFieldError('Password', 'Use 8 to 128 characters');

    cy.intercept('/api/auth/sign-up/email').as('signUp');
    signUp(newEmail(), 'password123');
    cy.wait('@signUp').then(({ response }) =>
      expectFieldError('Password', response.body.fields.password),
    );
  });

  it('ends signed out on the login panel, with userData stored', () => {
    const email = newEmail();
    signUp(email);
    toast('Sign In with your credentials.');
    pageHeading('Login');
    cy.request('/api/auth/session').its('body.user').should('be.null');
    cy.window().then(({ localStorage }) =>
      expect(JSON.parse(localStorage.getItem('userData'))).to.include({
        username: 'Otieno',
        email,
        profileimage: '',
        profession: 'Recently Joined',
        about: 'Hey there am on Synchronia',
        city: 'User City',
        ...NAIROBI,
      }),
    );
  });

  it('refuses a taken email in any letter case', () => {
    cy.makeUser().then(({ email }) => signUp(email.toUpperCase()));
    toast('User with this email already exists');
  });

  it('does not call a network failure a taken email', () => {
    breakRequests('**/email-check-exist', { forceNetworkError: true });
    signUp(newEmail());
    toast('Check your network connection');
  });
});
