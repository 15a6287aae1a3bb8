import { breakRequests, holdRequests, UNAVAILABLE } from '../support/faults';
import { button, expectFieldError, field, fillIn, toast } from '../support/screen';

const CONTACT = '**/synchronia/contact-us/message';
const typed = { Username: 'Kamau M', Email: 'kamau@example.com', Message: 'More gyms, please.' };

function expectCleared() {
  for (const label of Object.keys(typed)) field(label).should('have.value', '');
}

describe('the contact form', () => {
  beforeEach(() => {
    cy.visit('/');
    cy.scrollTo('bottom');
    // The prerendered form looks the same before its code arrives. Only React's mark tells.
    cy.get('footer form').should(([form]) =>
      expect(Object.keys(form).join()).to.contain('__react'),
    );
  });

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

  it('sends, thanks the visitor for five seconds and clears', () => {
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
    cy.findByTestId('toast').should('not.exist');
  });

  it('shows a failure and clears, and Restore brings the words back', () => {
    const mend = breakRequests(CONTACT);
    fillIn(typed);
    button('Submit').click();
    toast(UNAVAILABLE.body.message);
    expectCleared();
    button('Restore').click();
    field('Message').should('have.value', typed.Message);
    cy.get('@broken.all').should('have.length', 1);

    mend();
    button('Submit').click();
    toast('Thankyou for the feedback.');
  });
});
