// Tags: core
import { breakRequests, holdRequests, LIKE } from '../support/faults';
import { button, dealCard, heart, pageHeading, toast } from '../support/screen';

const expectLiked = (isLiked) =>
  heart('Boat ride').should('have.attr', 'aria-pressed', String(isLiked));

describe('a deal card', () => {
  let spot;
  before(() => {
    const description = 'Three courses of coastal cooking at one long table. '.repeat(12);
    const group = { participants: 4, price_per_participant: 1500 };
    cy.makeDeals([
      {
        deal: 'Swahili supper',
        description,
        price: 2000,
        regular_price: 3000,
        ...group,
        pictures: 2,
      },
      { deal: 'Boat ride', price: 1234.5, pictures: 1 },
    ]).then((made) => (spot = made));
  });

  beforeEach(() => {
    cy.logInAt(spot).as('shopper');
    cy.visit('/home');
  });

  it('shows the business, the distance, the prices and the size of the group', () => {
    for (const text of [
      'Mama Njeri Kitchen',
      '200 m',
      /KSH\s1,500/,
      '3,000',
      '50% off',
      'Group of 4',
    ]) {
      dealCard('Swahili supper').contains(text);
    }
    dealCard('Boat ride').should('contain', '1,234.50').and('contain', 'Solo');
  });

  it('opens the deal from anywhere but its picture, and from the pictures too', () => {
    dealCard('Swahili supper').then((card) => cy.wrap(card).click(100, card.height() - 70));
    pageHeading('Swahili supper');
    cy.go('back');
    button('View pictures of Boat ride').click();
    cy.contains('[role=dialog] a', 'See deal').click();
    pageHeading('Boat ride');
  });

  it("shows a small phone the first card's price and every quick filter, in either language", () => {
    cy.viewport(360, 740);
    const expectOnScreen = (found) => {
      const { right, bottom } = found[0].getBoundingClientRect();
      expect(right).to.be.at.most(360);
      expect(bottom).to.be.below(740 - 64);
    };
    for (const [language, nearestFirst] of [
      ['en', 'Nearest first'],
      ['sw', 'Za karibu kwanza'],
    ]) {
      cy.setCookie('language', language);
      cy.reload();
      button(nearestFirst).should(expectOnScreen);
      cy.findAllByTestId('deal-price').first().should(expectOnScreen);
    }
  });

  it('expands its description, which records a view, and collapses it', () => {
    const hiddenPx = ([text]) => text.scrollHeight - text.clientHeight;
    cy.intercept('**/deals/add-viewed-count').as('view');
    dealCard('Swahili supper').within(() => {
      button('Show more').click();
      cy.findByTestId('deal-description').should((text) => expect(hiddenPx(text)).to.be.below(2));
      cy.wait('@view').its('response.statusCode').should('eq', 200);
      button('Show less').click();
      cy.findByTestId('deal-description').should((text) => expect(hiddenPx(text)).to.be.above(20));
    });
    cy.get('@view.all').should('have.length', 1);
  });

  it('opens two pictures in a carousel that wraps at both ends', () => {
    button('View pictures of Swahili supper').click();
    cy.findByRole('dialog').within(() => {
      for (const [name, position] of [
        ['Next', 2],
        ['Next', 1],
        ['Previous', 2],
        ['Previous', 1],
      ]) {
        button(name).click();
        cy.findByRole('img', { name: `Picture ${position} of 2` })
          .should('have.prop', 'naturalWidth')
          .and('be.above', 0);
      }
      button('Close').click();
    });
    button('View pictures of Swahili supper').should('have.focus');
  });

  it('fades the modal in over 300 ms', () => {
    button('View pictures of Boat ride').click();
    cy.findByRole('dialog').parent().should('have.css', 'transition-duration', '0.3s');
  });

  it('hides the buttons of a carousel with one picture', () => {
    button('View pictures of Boat ride').click();
    cy.findByRole('dialog').within(() => {
      cy.findByRole('img').should('be.visible');
      cy.findByRole('button', { name: /Next|Previous/ }).should('not.exist');
    });
  });

  it('sends like true from the empty heart, and like false from the filled one', function () {
    cy.intercept(LIKE).as('like');
    for (const isLike of [true, false]) {
      heart('Boat ride').click();
      cy.wait('@like').its('request.body').should('include', { isLike, userId: this.shopper._id });
      expectLiked(isLike);
    }
  });

  for (const [taps, isLiked] of [
    [10, false],
    [11, true],
  ]) {
    it(`ends ${isLiked ? 'liked' : 'not liked'} after ${taps} taps that outrun the server`, () => {
      const release = holdRequests(LIKE);
      for (let tap = 0; tap < taps; tap++) heart('Boat ride').click();
      expectLiked(isLiked);
      release();
      cy.wait(isLiked ? ['@held'] : ['@held', '@held']);
      expectLiked(isLiked);
      cy.reload();
      expectLiked(isLiked);
    });
  }

  it('takes a like back, with a toast, when it fails', () => {
    breakRequests(LIKE);
    heart('Boat ride').click();
    toast('Your like was not saved.');
    expectLiked(false);
  });
});
