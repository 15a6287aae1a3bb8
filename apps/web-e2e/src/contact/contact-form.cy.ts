import { breakRequests, holdRequests, UNAVAILABLE } from '../support/faults';
import { button, expectFieldError, field, fillIn, toast } from '../support/screen';
import { newEmail } from '../support/test-data';

const CONTACT = '**/synchronia/contact-us/message';
const typed = { Username: 'Kamau M', Email: newEmail(), Message: 'More gyms, please.' };

function expectCleared() {
  for (const label of Object.keys(typed)) field(label).should('have.value', '');
}

describe('the contact form', () => {
  beforeEach(() => cy.visit('/'));

  it('validates on submit, and from then on at each change', () => {
    field('Email').should('have.attr', 'type', 'email');
    fillIn({ Username: 'Kamau', Email: 'kamau' });
    cy.get('[aria-invalid=true]').should('not.exist');

    button('Submit').click();
    expectFieldError('Username', 'Username should be at least 6 characters');
    expectFieldError('Email', 'Enter a valid email address');
    expectFieldError('Message', 'This field is required');

    fillIn({ Username: 'Kamau1', Email: 'k@m', Message: 'Hi' });
    cy.get('[aria-invalid=true]').should('not.exist');
  });

  it('sends, thanks the visitor and clears', () => {
    const release = holdRequests(CONTACT);
    fillIn(typed);
    button('Submit').click();
    button('Just a sec...');
    release();
    cy.wait('@held').its('request.body').should('deep.equal', {
      username: typed.Username,
      email: typed.Email,
      message: typed.Message,
    });
    toast('Thankyou for the feedback.');
    expectCleared();
  });

  it('sends what was submitted before its code had arrived', () => {
    const release = holdRequests('**/assets/contact-island-*.js');
    cy.visit('/');
    fillIn(typed);
    button('Submit').click();
    release();
    toast('Thankyou for the feedback.');
  });

  it('shows its toast for 5 s, at the top right', () => {
    cy.window().then((window) => cy.spy(window, 'setTimeout').as('setTimeout'));
    fillIn(typed);
    button('Submit').click();
    toast('Thankyou for the feedback.').should(([element]) => {
      const { top, right } = element.getBoundingClientRect();
      expect(top).to.be.within(0, 40);
      expect(element.ownerDocument.body.clientWidth - right).to.be.within(0, 40);
    });
    cy.get('@setTimeout').should('be.calledWith', Cypress.sinon.match.func, 5000);
    cy.findByTestId('toast').should('not.exist');
  });

  it('shows a failure and clears, and Restore brings the words back', () => {
    const mend = breakRequests(CONTACT);
    cy.window().then((window) => cy.spy(window, 'setTimeout').as('setTimeout'));

    fillIn(typed);
    button('Submit').click();
    toast(UNAVAILABLE.body.message);
    expectCleared();
    cy.get('@setTimeout').should('not.be.calledWith', Cypress.sinon.match.func, 5000);
    button('Restore').click();
    field('Message').should('have.value', typed.Message);
    cy.get('@broken.all').should('have.length', 1);

    mend();
    button('Submit').click();
    toast('Thankyou for the feedback.');
  });
});
