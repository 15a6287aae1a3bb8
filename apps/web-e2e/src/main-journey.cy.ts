// Tags: core, smoke
import { LIKE } from './support/faults';
import { newEmail, PASSWORD } from './support/test-data';
import {
  button,
  expectDeals,
  expectPath,
  field,
  fillIn,
  heart,
  pageHeading,
  submitLogin,
  toast,
} from './support/screen';

it('a visitor signs up, signs in, filters, likes, reloads and logs out', () => {
  const email = newEmail();
  cy.makeDeals([{ deal: 'Two samosas' }, { deal: 'Sunrise yoga', category: 'Wellness' }]).then(
    (spot) => cy.setPosition(spot),
  );

  cy.visit('/');
  cy.findByRole('banner').findByRole('button', { name: 'Get Started' }).click();
  pageHeading('Sign Up');
  fillIn({ Username: 'Achieng', Email: email, Password: PASSWORD });
  button('Sign Up').click();
  toast('Sign In with your credentials.');

  submitLogin({ email, password: PASSWORD });
  expectPath('/home');
  expectDeals(['Two samosas', 'Sunrise yoga']);

  field('Category').select('Wellness');
  expectDeals(['Sunrise yoga']);
  cy.intercept(LIKE).as('like');
  heart('Sunrise yoga').click();
  cy.wait('@like');

  cy.reload();
  expectDeals(['Sunrise yoga']);
  heart('Sunrise yoga').should('have.attr', 'aria-pressed', 'true');

  button('Log out').click();
  expectPath('/');
  cy.window().its('localStorage').invoke('getItem', 'userData').should('be.null');
  cy.visit('/home');
  expectPath('/login');
});
