import { makeFriendLink, paths, removeFriend } from '@synchronia/domain';
import { expectAccessible } from '../support/accessibility';
import { itSplitsAt1200 } from '../support/master-detail';
import { button, expectPath, fillIn, pageHeading, toast, usePhone } from '../support/screen';
import { newEmail, PASSWORD } from '../support/test-data';

const LIVE = { timeout: 20_000 };
const LONG_NAME = `<b>${'W'.repeat(50)}</b> 🥭`;
const messagesLink = () => cy.findByRole('link', { name: 'Messages', ...LIVE });

describe('friends', () => {
  let spot;
  let shopper;
  let friend;
  let conversationId;

  before(() => {
    cy.nextSpot().then((made) => (spot = made));
    cy.makeUser().then((made) => (shopper = made));
    cy.makeUser({ username: LONG_NAME }).then((made) => (friend = made));
    cy.then(() => cy.makeFriends(shopper, friend)).then((id) => {
      conversationId = id;
      cy.sendMessage(friend, id, 'See https://example.com first');
      cy.sendMessage(friend, id, 'Habari yako?');
    });
  });

  describe('messages', () => {
    beforeEach(() => cy.logIn(shopper));

    it('are counted in the shell until they are read, and their links are text', () => {
      cy.intercept('PUT', '**/conversations/*/read').as('read');
      usePhone().visit('/favorites');
      messagesLink().should('have.attr', 'aria-description', '2 unread').click();
      expectAccessible(() => cy.contains('a', 'Habari yako?'));
      usePhone();
      cy.contains('a', 'Habari yako?').click();
      expectPath(paths.conversation(conversationId));
      cy.findByRole('log')
        .should('contain', 'https://example.com')
        .find('a[href*=example]')
        .should('not.exist');
      expectAccessible(() => cy.contains('[role=log]', 'Habari yako?'));
      cy.wait('@read');
      usePhone().go('back');
      messagesLink().should('not.have.attr', 'aria-description');
    });

    it("fill a phone's screen, with no bar over the box to write in", () => {
      usePhone().visit(paths.conversation(conversationId));
      cy.findByRole('textbox', { name: 'Write a message' }).should(([box]) => {
        const { x, y, width, height } = box.getBoundingClientRect();
        expect(box.ownerDocument.elementFromPoint(x + width / 2, y + height / 2)).to.equal(box);
      });
      cy.findByRole('navigation').should('not.exist');
      cy.findByRole('banner').should('not.exist');
    });

    itSplitsAt1200({
      listPath: '/messages',
      row: LONG_NAME,
      detail: 'https://example.com',
      detailPath: /^\/messages\/\w+$/,
    });
  });

  it('a request arrives live, and Community shows every list', () => {
    cy.makeUser({ username: 'Asked' }).then((asked) => cy.askFriend(shopper, asked));
    cy.makeUser({ username: 'Asker' }).as('asker');
    cy.logIn(shopper).setPosition(spot);
    usePhone().visit('/community');
    button('Friends').click();
    cy.findByRole('region', { name: 'You asked' }).should('contain', 'Asked');
    cy.get('@asker').then((asker) => {
      cy.askFriend(asker, shopper);
      expectAccessible(() => cy.findByRole('region', { name: 'Requests', ...LIVE }));
      button('Decline: Asker').click();
      toast('Asker is not told');
      cy.findByRole('region', { name: 'Requests' }).should('not.exist');
    });
    button('Share your link').click();
    expectAccessible(() => cy.findByTestId('friend-link'));
  });

  it("a personal link takes a newcomer through sign-up to its hidden owner's profile", () => {
    const email = newEmail();
    usePhone().setPosition(spot);
    cy.makeUser({ username: 'Shy Owner' }).then((owner) => {
      cy.hideProfile(owner)
        .callAs(owner, makeFriendLink, {})
        .then(({ code }) => cy.visit(paths.friendLink(code)));
    });
    pageHeading('Login');
    cy.get('body').should('not.contain', 'Shy Owner');
    button('Sign Up').click();
    fillIn({ Username: 'Newcomer', Email: email, Password: PASSWORD });
    button('Sign Up').click();
    pageHeading('Shy Owner');
    button('Add friend').click();
    cy.findByRole('dialog').should('contain', 'Confirm your email to send friend requests');
    cy.readMail(email, 'Confirm').then(({ link }) =>
      cy.request('POST', '/api/auth/confirm-email', { token: link.split('#')[1] }),
    );
    cy.findByRole('dialog', LIVE).should('not.exist');
    button('Add friend').click();
    expectAccessible(() => cy.contains('Request sent'));
  });

  it('a profile follows the other person ending the friendship', () => {
    cy.makeUser().then((other) => {
      cy.makeFriends(shopper, other).logIn(shopper);
      usePhone().visit(paths.person(other._id));
      expectAccessible(() => button('Message'));
      cy.callAs(other, removeFriend, { params: { userId: shopper._id } });
    });
    cy.findByRole('button', { name: 'Add friend', ...LIVE });
    button('Message').should('not.exist');
  });
});
