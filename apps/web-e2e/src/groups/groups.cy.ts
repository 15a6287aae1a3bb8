import { expectAccessible } from '../support/accessibility';
import { newEmail, PASSWORD } from '../support/test-data';
import {
  button,
  dealCard,
  expectPath,
  fillIn,
  pageHeading,
  slideToRedeem,
  toast,
  usePhone,
} from '../support/screen';

const LIVE = { timeout: 20_000 };
const seats = (label) => cy.findByRole('img', { name: label, ...LIVE });
/** It can be tapped with no scrolling and causes none, on a short phone. */
const expectAtThumb = (name, role = 'button') =>
  cy.viewport(360, 560).then(() => {
    cy.scrollTo('top');
    cy.findByRole(role, { name }).should(([element]) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      expect(element.ownerDocument.elementFromPoint(x + width / 2, y + height - 2)).to.eq(element);
    });
    cy.findByRole(role, { name }).then(([element]) => element.focus());
    cy.window().its('scrollY').should('eq', 0);
  });
const lastSegment = () => cy.location('pathname').then((path) => path.split('/').pop());
const open = (headline) =>
  cy.visit('/home').then(() => dealCard(headline).contains('a', headline).click());

describe('groups and vouchers', () => {
  let spot;

  before(() => {
    cy.makeDeals([
      {
        deal: 'Dhow for three',
        price: 3000,
        participants: 3,
        price_per_participant: 2000,
        whatsapp: '+254700000104',
      },
      { deal: 'Supper for two', price: 1500, participants: 2, price_per_participant: 900 },
      { deal: 'Last massage', price: 2500, stock: 1 },
    ]).then((made) => (spot = made));
  });

  it("keeps a deal's main action at the thumb, and leads from its voucher back to it", () => {
    cy.logInAt(spot);
    open('Supper for two');
    expectAtThumb('Start a group');
    button('Get voucher').click();
    cy.contains('a', 'See deal').click();
    expectAtThumb('Show your voucher');
  });

  it('fills live as others join, and the voucher is redeemed once', () => {
    cy.makeUser().as('second');
    cy.makeUser().as('third');
    cy.logInAt(spot).as('first');
    open('Dhow for three');
    cy.findByTestId('deal-offer')
      .should('contain', 'KSH 2,000')
      .and('contain', 'KSH 3,000')
      .and('contain', 'takes no money');
    button('Start a group').click();
    button('Start the group').click();
    seats('1 of 3 seats taken');
    cy.findByRole('timer')
      .invoke('text')
      .should('match', /^2[34]:\d\d:\d\d$/);
    expectAccessible(() => cy.contains('Invite on WhatsApp'));
    usePhone();

    // By now the socket is up, and nothing else would ask again within the time allowed.
    lastSegment().then(function (groupId) {
      cy.contains('a', 'Invite on WhatsApp')
        .should('have.attr', 'href')
        .and('match', /^https:\/\/wa\.me\/\?text=/)
        .and('contain', `invite%2F${groupId}`);
      cy.joinGroup(this.second, { _id: groupId });
      seats('2 of 3 seats taken');
      cy.joinGroup(this.third, { _id: groupId });
      seats('3 of 3 seats taken');
      cy.readMail(this.first.email, 'group is full').its('link').should('contain', '/vouchers/');
    });

    cy.contains('a', 'Show your voucher').click();
    cy.findByTestId('voucher-code')
      .invoke('text')
      .should('match', /^\w{4}-\w{4}$/);
    cy.findByRole('img', { name: /QR code/ });
    cy.contains('KSH 2,000');
    cy.contains('Valid until');
    cy.contains('a', 'Directions');
    cy.contains('a', 'WhatsApp')
      .should('have.attr', 'href')
      .and('match', /wa\.me\/254700000104\?text=.*Dhow/);
    expectAccessible(() => cy.contains('Slide to redeem'));

    slideToRedeem();
    button(/redeem now/).click();
    cy.contains('Redeemed on');
    cy.reload();
    cy.contains('Redeemed on');
    cy.findByRole('slider').should('not.exist');
  });

  it('takes an invited friend with no account through sign-up and back to the group', () => {
    const friend = { email: newEmail(), password: PASSWORD };
    usePhone().setPosition(spot);
    cy.makeUser({ username: 'Secret Starter' }).then((starter) => {
      cy.findDeal(starter, spot, 'Supper for two')
        .then((deal) => cy.startGroup(starter, deal))
        .its('_id')
        .as('groupId');
    });

    cy.get('@groupId').then((groupId) => {
      cy.visit(`/invite/${groupId}`);
      pageHeading('Supper for two');
      cy.get('body').should('contain', '1 seat free').and('not.contain', 'Secret Starter');
      expectAccessible(() => cy.contains('Sign up to join'));
      expectAtThumb('Sign up to join', 'link');
      cy.findByRole('link', { name: 'Sign up to join' }).click();
      cy.findByTestId('why-an-account').should('contain', 'Supper for two');
      expectAccessible(() => pageHeading('Sign Up'));
      fillIn({ Username: 'Friend', Email: friend.email, Password: friend.password });
      button('Sign Up').click();
      expectPath(`/groups/${groupId}`);
    });
    cy.contains('your voucher is ready');
    cy.visit('/my-deals');
    cy.contains('a', 'Supper for two').should('contain', 'Ready to use');
    expectAccessible(() => cy.contains('Ready to use'));
    button('Groups').click();
    cy.contains('a', 'Supper for two').should('contain', 'Complete');
  });

  it("keeps an open group's seat at the thumb of a shopper who is signed in", () => {
    usePhone();
    cy.makeUser().then((starter) =>
      cy
        .findDeal(starter, spot, 'Supper for two')
        .then((deal) => cy.startGroup(starter, deal))
        .then(({ _id }) => {
          cy.logInAt(spot);
          cy.visit(`/invite/${_id}`);
        }),
    );
    expectAtThumb('Join this group');
    button('Join this group').click();
    cy.contains('your voucher is ready');
  });

  it('lets a member copy the link, leave, and start again', () => {
    cy.logInAt(spot);
    open('Dhow for three');
    button('Start a group').click();
    button('Start the group').click();
    cy.window().then(({ navigator }) =>
      cy.stub(navigator.clipboard, 'writeText').resolves().as('copy'),
    );
    button('Copy link').click();
    toast('The link is copied.');
    cy.get('@copy').should('be.calledWithMatch', /\/invite\/\w+$/);
    button('Leave the group').click();
    button('Stay').click();
    cy.findByRole('dialog').should('not.exist');
    seats('1 of 3 seats taken');
    button('Leave the group').click();
    cy.contains('leaving cancels this group');
    button('Yes, leave').click();
    cy.contains('Everyone has left this group.');
    button('Start a new group').click();
    button('Start the group').click();
    seats('1 of 3 seats taken');
  });

  it('gives the last unit to a solo shopper, and takes it back when they cancel', () => {
    cy.logInAt(spot);
    open('Last massage');
    cy.contains('Only 1 left');
    button('Get voucher').click();
    cy.findByTestId('voucher-code');
    cy.go('back');
    cy.contains('Sold out');
    button('Show your voucher').click();
    button('Cancel voucher').click();
    button('Yes, cancel it').click();
    cy.contains('Cancelled');
    cy.go('back');
    cy.contains('Only 1 left');
  });
});
