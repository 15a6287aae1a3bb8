// Tags: core
import { breakRequests, holdRequests } from '../support/faults';
import {
  button,
  expectFieldError,
  expectPath,
  field,
  fillIn,
  pageHeading,
  toast,
} from '../support/screen';

const hub = () => cy.findByTestId('master');
const detail = () => cy.findByTestId('detail');
const entry = (name: string) => hub().contains('a', name);
const expectBeside = (title: string) => {
  pageHeading('Profile');
  detail().contains('h2', title);
};
const expectAlone = (title: string) => {
  pageHeading(title);
  hub().should('not.exist');
};

function chooseFile(fileName: string, contents: Cypress.Buffer) {
  cy.findByRole('group', { name: 'Profile photo' }).within(() => {
    cy.get('input[type=file]').should('have.attr', 'accept', 'image/*');
    cy.get('label').selectFile({ fileName, contents });
  });
}

function choosePhoto(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const [, base64] = canvas.toDataURL('image/jpeg').split(',');
  chooseFile('me.jpg', Cypress.Buffer.from(base64, 'base64'));
}

describe('the profile', () => {
  it('opens its entries in place at 1200 px, also on reload, Back and a resize', () => {
    cy.logInNewUser();
    cy.viewport(1200, 800);
    cy.visit('/profile');
    expectBeside('Personal Info');
    entry('Support').click();
    expectBeside('Support');
    expectPath('/profile');
    cy.reload();
    expectBeside('Support');

    cy.viewport(1199, 800);
    expectAlone('Support');
    expectPath('/profile');
    cy.viewport(1200, 800);
    cy.go('back');
    expectBeside('Personal Info');

    cy.visit('/profile/support');
    expectBeside('Support');
    detail().contains('a', 'Chat on WhatsApp').should('have.attr', 'href', 'https://wa.me/');
    detail().contains('a', 'Send an email').should('have.attr', 'href', 'mailto:');
    detail().contains('a', 'Download the app').should('have.attr', 'target', '_blank');
    cy.contains('footer', 'CONTACT US').contains('button', 'Submit');
  });

  it('opens its entries on their own routes at 1199 px, even for a user named support', () => {
    cy.logInNewUser({ username: 'support' });
    cy.viewport(1199, 800);
    cy.visit('/profile/support');
    expectAlone('Support');
    button('Back').click();
    detail().should('not.exist');
    entry('Support').click();
    expectPath('/profile/support');
    cy.go('back');

    entry('Personal Info').click();
    expectPath('/profile/@support');
    cy.reload();
    expectAlone('Personal Info');
    detail().should('contain', 'Recently Joined').and('contain', 'Hey there am on Synchronia');
    cy.viewport(1200, 800);
    expectBeside('Personal Info');
    expectPath('/profile/@support');
  });

  it('validates an edit, uploads a photo, and keeps a hostile name as text', () => {
    const name = '<img src=x onerror=alert(1)> a/b\\ % 🥭';
    cy.logInNewUser().then(({ _id, uid }) => cy.visit(`/profile/update/${_id}/${uid}`));
    fillIn({ Username: ' ', Profession: ' ', About: ' ' });
    button('Save changes').click();
    expectFieldError('Username', 'Username is required');
    expectFieldError('Profession', 'Profession is required');
    expectFieldError('About', 'About is required');
    fillIn({ Username: name, Profession: 'Chef', About: 'Karibu' });

    chooseFile('me.png', Cypress.Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
    detail().contains('This file is not a JPEG');
    const release = holdRequests('**/UserProfiles/*/me.jpg');
    choosePhoto(2000, 1000);
    cy.findByLabelText('Uploading photo');
    detail().find('img[src^="blob:"]');
    button('Save changes').click();
    release();
    toast('Your profile is updated.');
    cy.window().should(({ localStorage }) => {
      expect(JSON.parse(localStorage.userData)).to.include({ username: name, profession: 'Chef' });
    });

    cy.reload();
    detail().contains(name);
    button('View profile photo').click();
    cy.findByAltText('Profile photo')
      .should('have.prop', 'naturalWidth', 512)
      .and('have.prop', 'naturalHeight', 256);
  });

  it('keeps what another device changed while the form was open', () => {
    cy.logInNewUser().then((shopper) => {
      cy.visit(`/profile/update/${shopper._id}/${shopper.uid}`);
      fillIn({ Profession: 'Pilot' });
      cy.editProfile(shopper, { about: 'From the phone' });
    });
    button('Save changes').click();
    expectBeside('Personal Info');
    detail().should('contain', 'Pilot').and('contain', 'From the phone');
  });

  it('shows "Hide me" as the server has it: while a save hangs, fails, or loses its answer', () => {
    const hideMe = () => cy.findByLabelText(/^Hide me/);
    cy.logInNewUser();
    cy.visit('/profile');
    const mend = breakRequests('/api/v1/me/visibility');
    const release = holdRequests('/api/v1/me/visibility');
    hideMe().click();
    detail().contains('Saving…');
    hideMe().should('not.be.checked');
    release();
    toast('We are away for a moment.');
    hideMe().should('not.be.checked');

    mend();
    cy.intercept('/api/v1/me/visibility', (request) =>
      request.continue((answer) => answer.send(502, 'Bad Gateway')),
    );
    detail().should('not.contain', 'Saving…');
    hideMe().click();
    hideMe().should('be.checked');
  });

  it('hides the user, exports their data, and deletes them only with the password', () => {
    cy.intercept('/api/v1/me/visibility').as('hide');
    cy.logInNewUser().then(({ email, password }) => {
      cy.visit('/profile');
      cy.findByLabelText(/^Hide me/).click();
      cy.wait('@hide');
      cy.findByLabelText(/^Hide me/).should('be.checked');

      entry('Delete you account').click();
      expectBeside('Delete you account');
      button('Download my data').click();
      cy.readFile(`${Cypress.config('downloadsFolder')}/synchronia-data.json`)
        .its('records.users.0')
        .should('include', { email, isHidden: true });

      field('Password').type('not the password{enter}', { delay: 0 });
      field('Password').should('have.attr', 'aria-invalid', 'true');
      fillIn({ Password: password });
      button('Delete for good').click();
      toast('Your account is deleted.');
      expectPath('/login');
      cy.window().its('history.state').should('not.have.nested.property', 'usr.returnTo');
      cy.window().its('localStorage').should('not.have.property', 'userData');
      cy.request('POST', '/api/v1/new/user/email-check-exist', { email })
        .its('status')
        .should('eq', 200);
    });
  });
});
