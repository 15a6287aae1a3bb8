import { newEmail, PASSWORD } from './test-data';

const confirm = (shopper: Shopper) =>
  cy
    .readMail(shopper.email, 'Confirm')
    .then(({ link }) =>
      cy.request('POST', '/api/auth/confirm-email', { token: link.split('#')[1] }),
    )
    .then(() => shopper);

Cypress.Commands.add('makeUser', ({ username = 'Wanjiru', at, isConfirmed = true } = {}) => {
  const credentials = { email: newEmail(), password: PASSWORD };
  return cy
    .request('POST', '/api/auth/sign-up/email', { name: username, ...credentials })
    .then(({ body: { token, user } }) => {
      cy.clearCookies();
      const url = '/api/v1/user/create-new-account/login';
      const body = { uid: user.id, username, ...at };
      return cy
        .request<Shopper>({ method: 'POST', url, body, auth: { bearer: token } })
        .then((account): Shopper => ({ ...account.body, ...credentials, token }));
    })
    .then((shopper) => (isConfirmed ? confirm(shopper) : cy.wrap(shopper, { log: false })));
});

Cypress.Commands.add('logIn', ({ email, password }) => {
  cy.request('POST', '/api/auth/sign-in/email', { email, password });
});

Cypress.Commands.add('logInNewUser', (details) =>
  cy.makeUser(details).then((shopper) => cy.logIn(shopper).then(() => shopper)),
);

Cypress.Commands.add('logInAt', (spot) => {
  cy.setPosition(spot);
  return cy.logInNewUser({ at: spot });
});

Cypress.Commands.add('readMail', (to, subject) => cy.task('readMail', { to, subject }));
