// Tags: smoke
import { getGroup, paths } from '@synchronia/domain';
import {
  button,
  dealCard,
  expectPath,
  field,
  fillIn,
  pageHeading,
  slideToRedeem,
  usePhone,
} from '../support/screen';
import { newEmail, PASSWORD } from '../support/test-data';

const LIVE = { timeout: 20_000 };
const HEADLINE = 'Supper for two';
const region = (name) => cy.findByRole('region', { name, ...LIVE });

function write(text) {
  cy.findByRole('textbox', { name: 'Write a message' }).type(text, { delay: 0 });
  button('Send').click();
  cy.findByRole('log').should('contain', text).and('not.contain', 'Waiting');
}

function switchTo(shopper) {
  cy.window().then((window) => (window.location.href = 'about:blank'));
  cy.clearAllCookies().clearAllLocalStorage();
  if (shopper) cy.logIn(shopper);
}

function redeemFromThePlan() {
  cy.contains('a', 'Show your voucher').click();
  cy.contains('KSH 900');
  slideToRedeem();
  button(/redeem now/).click();
  cy.contains('Redeemed on');
}

it('two people go from an invitation to a redeemed plan, and stay in touch', () => {
  const baraka = { email: newEmail(), password: PASSWORD };
  const made = {};
  usePhone();
  cy.makeDeals([{ deal: HEADLINE, price: 1500, participants: 2, price_per_participant: 900 }]).then(
    (spot) => {
      cy.setPosition(spot);
      cy.logInNewUser({ username: 'Amina', at: spot }).then((amina) => (made.amina = amina));
    },
  );

  cy.log('**Amina makes a plan, and sends its link**');
  cy.visit('/home');
  dealCard(HEADLINE).contains('a', HEADLINE).click();
  button('Start a group').click();
  field('When').select('Tomorrow');
  field('Time').select('7 pm');
  cy.findByRole('radio', { name: 'Only people with the link' }).check();
  fillIn({ 'Note (optional)': 'Table by the window' });
  cy.contains('Fellow members will see your name');
  button('Start the group').click();
  region('Who is coming').should('contain', 'Amina');
  write('Karibu! I will be in green.');
  cy.contains('a', 'Invite on WhatsApp')
    .invoke('attr', 'href')
    .then((href) => (made.groupId = /invite\/(\w+)/.exec(decodeURIComponent(href))[1]));

  cy.log('**Baraka opens it with no account, and joins**');
  switchTo();
  cy.then(() => cy.visit(paths.invitation(made.groupId)));
  pageHeading(HEADLINE);
  cy.get('main')
    .should('contain', 'Tomorrow 7 pm')
    .and('contain', '1 seat free')
    .and('not.contain', 'Amina')
    .and('not.contain', 'window');
  cy.findByRole('link', { name: 'Sign up to join' }).click();
  cy.findByRole('checkbox', { name: 'Show my name' }).should('be.checked');
  fillIn({ Username: 'Baraka', Email: baraka.email, Password: baraka.password });
  button('Sign Up').click();
  cy.then(() => expectPath(paths.group(made.groupId)));
  cy.get('main').should('contain', 'Table by the window');
  cy.contains('your voucher is ready');
  region('Who is coming').should('contain', 'Amina').and('contain', 'Baraka');
  region('Conversation')
    .should('contain', 'I will be in green')
    .and('contain', 'Confirm your email');
  cy.readMail(baraka.email, 'Confirm').then(({ link }) =>
    cy.request('POST', '/api/auth/confirm-email', { token: link.split('#')[1] }),
  );
  cy.reload();
  write('Asante, see you there.');

  cy.log('**Amina answers from her own phone, and it arrives with no reload**');
  cy.then(() => cy.callAs(made.amina, getGroup, { params: { id: made.groupId } })).then(
    ({ group }) => cy.sendMessage(made.amina, group.conversationId, 'I am at the door.'),
  );
  cy.contains('[role=log]', 'I am at the door.', LIVE);
  button('Add friend: Amina').click();
  cy.contains('Request sent');
  redeemFromThePlan();

  cy.log('**Amina redeems hers, accepts him, and sends him the next deal**');
  cy.then(() => switchTo(made.amina));
  cy.then(() => cy.visit(paths.group(made.groupId)));
  region('Conversation').should('contain', 'Asante, see you there.');
  redeemFromThePlan();
  cy.visit('/notifications');
  cy.contains('a', 'Baraka wants to be your friend').click();
  button('Accept: Baraka').click();
  region('Your friends').should('contain', 'Baraka');
  cy.visit('/home');
  dealCard(HEADLINE).contains('a', HEADLINE).click();
  button('Send to a friend').click();
  button('Send to Baraka').click();
  cy.findByRole('dialog').should('contain', 'Sent');

  switchTo(baraka);
  cy.visit('/messages');
  cy.contains('a', 'A deal', LIVE).should('contain', 'Amina').click();
  cy.findByRole('log').contains('a', HEADLINE).click();
  pageHeading(HEADLINE);
});
