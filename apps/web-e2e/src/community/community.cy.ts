// Tags: core
import { itSplitsAt1200 } from '../support/master-detail';
import { button, pageHeading, usePhone } from '../support/screen';
import { uniqueWord } from '../support/test-data';

const ODD_NAME = `<img src=x onerror=alert(1)> 100% a/b O'Neil 🥭 ${uniqueWord()}`;

describe('the community', () => {
  let spot;
  let neighbour;

  before(() => {
    cy.nextSpot().then((made) => {
      spot = made;
      cy.makeUser({ username: ODD_NAME, at: spot }).then((user) => (neighbour = user));
    });
  });

  describe('with a position', () => {
    beforeEach(() => cy.logInAt(spot).as('shopper'));

    itSplitsAt1200({
      listPath: '/community',
      row: ODD_NAME,
      detail: 'Hey there am on Synchronia',
      detailPath: /^\/mobile\/community\/\w+$/,
    });

    it('lists the others nearby, and not the shopper', function () {
      usePhone().visit('/community');
      cy.contains('a', ODD_NAME)
        .should('contain', 'Recently Joined')
        .and('contain', 'About 1 km away');
      cy.get(`a[href$="${this.shopper._id}"]`).should('not.exist');
    });

    it("shows another user's profile, with their name as text and no email", () => {
      usePhone().visit(`/community/${neighbour._id}`);
      pageHeading(ODD_NAME);
      cy.contains('Recently Joined');
      cy.contains('a', 'Download the app for more features')
        .should('have.attr', 'href')
        .and('contain', 'play.google.com');
      cy.get('main').should('not.contain', neighbour.email).find('img[src=x]').should('not.exist');
      cy.visit('/community/nobody');
      cy.contains('This person was not found.');
    });
  });

  it('is empty with geolocation denied, says why, and offers an area', () => {
    cy.logInAt(spot);
    cy.denyPosition();
    usePhone().visit('/community');
    cy.contains('We cannot show people near you without your location.');
    cy.findAllByTestId('list-row').should('not.exist');
    button('Choose an area').click();
    cy.findByRole('dialog')
      .contains('button', /^Nairobi/)
      .click();
    cy.findAllByTestId('list-row').should('have.length.above', 1);
  });
});
