import {
  endPartnerDeal,
  removeOpsBusiness,
  restoreOpsBusiness,
  withdrawPartnerDeal,
} from '@synchronia/domain';
import { button, dealCard, heart, slideToRedeem, toast, usePhone } from '../support/screen';
import { uniqueWord } from '../support/test-data';

const LIVE = { timeout: 20_000 };
const offer = () => cy.findByTestId('deal-offer');

function withoutSocket(win) {
  win.WebSocket = class {
    close() {}
  };
}

/** Makes one deal, and signs a shopper in beside it. */
function withDeal(row, steps) {
  const full = { deal: 'Supper', price: 900, ...row };
  cy.makeDeals([full]).then((spot) =>
    cy.logInAt(spot).then((shopper) =>
      cy.findDeal(shopper, spot, full.deal).then((deal) =>
        steps({
          shopper,
          deal,
          spot,
          change: (changes) => cy.makeDeals([{ ...full, ...changes }], spot),
        }),
      ),
    ),
  );
}

describe('what a shopper was promised', () => {
  let stranger;

  before(() => cy.makeUser().then((made) => (stranger = made)));
  beforeEach(usePhone);

  it('refuses a price that rose unseen, shows it, and passes a later drop on', () =>
    withDeal({}, ({ deal, change }) => {
      cy.visit(`/explore/${deal._id}`, { onBeforeLoad: withoutSocket });
      offer().should('contain', 'KSH 900');
      change({ price: 1700 });
      button('Get voucher').click();
      toast('The price has gone up to KSH 1,700, so nothing was taken.');
      offer().should('contain', 'KSH 1,700');
      button('Get voucher').click();
      cy.contains('To pay').should('contain', 'KSH 1,700');
      cy.reload();
      cy.contains('To pay').should('contain', 'KSH 1,700');
      change({ price: 800 });
      cy.contains('To pay KSH 800', LIVE);
    }));

  it("keeps a voucher through its deal's end, and gives the reason for a withdrawal", () =>
    withDeal({ participants: 2, price_per_participant: 600 }, ({ shopper, deal }) => {
      cy.claimVoucher(shopper, deal);
      cy.startGroup(shopper, deal).then(({ _id }) => cy.visit(`/groups/${_id}`));
      cy.contains('1 seat free');
      const params = { id: deal._id };
      cy.signInOwner(deal.bsnId).as('owner');
      cy.get('@owner').then((owner) => cy.callAs(owner, endPartnerDeal, { params }));
      cy.contains('The deal ended before this group filled.', LIVE);
      cy.contains('Start a new group').should('not.exist');
      cy.contains('a', 'See the deal').click();
      cy.contains('This deal has ended.');
      button('Show your voucher').click();
      cy.contains('Valid until');
      const body = { reason: 'The <b>kitchen</b> flooded' };
      cy.get('@owner').then((owner) => cy.callAs(owner, withdrawPartnerDeal, { params, body }));
      cy.contains('The reason: The <b>kitchen</b> flooded', LIVE);
      cy.findByTestId('voucher-code').should('not.exist');
    }));

  it('does not call the voucher of a full group ready once it is used', () =>
    withDeal({ participants: 2, price_per_participant: 600 }, ({ shopper, deal }) => {
      cy.startGroup(stranger, deal)
        .then((group) => cy.joinGroup(shopper, group))
        .then(({ _id, voucherId }) => {
          cy.redeemVoucher(shopper, { _id: voucherId });
          cy.visit(`/groups/${_id}`);
        });
      cy.contains('The group filled, and you have used your voucher.');
    }));

  it('shows sold out, live, on the card, the page, favourites and search', () => {
    const headline = `Last ${uniqueWord()}`;
    withDeal({ deal: headline, stock: 1 }, ({ deal }) => {
      cy.visit('/home');
      heart(headline).click();
      dealCard(headline).should('not.contain', 'Sold out');
      cy.claimVoucher(stranger, deal);
      dealCard(headline).contains('Sold out', LIVE);
      dealCard(headline).contains('a', headline).click();
      button('Get voucher').should('be.disabled');
      for (const path of ['/favorites', `/explore?keyword=${encodeURIComponent(headline)}`]) {
        cy.visit(path);
        cy.contains('a', headline).should('contain', 'Sold out');
      }
    });
  });

  it('asks for a confirmed email before the tap on limited stock', () =>
    withDeal({ stock: 5 }, ({ deal, spot }) => {
      cy.logInNewUser({ at: spot, isConfirmed: false });
      cy.visit(`/explore/${deal._id}`);
      offer().should('contain', 'This deal is limited, so confirm your email to get it.');
      button('Get voucher').should('be.disabled');
    }));

  it('shows a redeem whose answer was lost as done, and repeats one that failed with its key', () =>
    withDeal({}, ({ shopper, deal }) => {
      const keys = [];
      cy.intercept('POST', '**/redeem', (request) => {
        keys.push(request.headers['idempotency-key']);
        if (keys.length === 1) request.reply(502, 'Bad Gateway');
        else request.continue((response) => response.send(502, 'Bad Gateway'));
      });
      cy.claimVoucher(shopper, deal).then(({ _id }) =>
        cy.visit(`/vouchers/${_id}`, { onBeforeLoad: withoutSocket }),
      );
      slideToRedeem();
      button(/redeem now/).click();
      cy.findByTestId('toast').find('button').last().click();
      cy.findByTestId('toast').should('not.exist');
      button(/redeem now/).click();
      cy.contains('Redeemed on');
      cy.wrap(keys).should(([first, second]) => expect(first).to.be.a('string').and.equal(second));
      cy.findByTestId('toast', { timeout: 0 }).should('not.exist');
    }));

  it('names the unused vouchers that a deletion would lose', () => {
    cy.makeDeals([{ deal: 'Used tea' }, { deal: 'Unused pilau' }]).then((spot) =>
      cy.logInAt(spot).then((shopper) => {
        const claim = (headline) =>
          cy.findDeal(shopper, spot, headline).then((deal) => cy.claimVoucher(shopper, deal));
        claim('Used tea').then((voucher) => cy.redeemVoucher(shopper, voucher));
        claim('Unused pilau');
      }),
    );
    cy.viewport(1280, 800).visit('/profile?selected=delete');
    cy.get('main')
      .should('contain', 'You will lose this unused voucher:Unused pilau, at Mama Njeri Kitchen')
      .and('not.contain', 'Used tea');
  });

  it('shows a removed business as gone, until it is restored', () =>
    withDeal({ hours: '24/7' }, ({ deal }) => {
      cy.callAsOperator(removeOpsBusiness, { params: { id: deal.bsnId } });
      cy.visit(`/business/${deal.bsnId}`);
      cy.contains('This business is no longer on Synchronia.');
      cy.get('main').should('not.contain', 'Open now').and('not.contain', 'Follow');
      cy.callAsOperator(restoreOpsBusiness, { params: { id: deal.bsnId } });
      cy.reload();
      cy.get('main')
        .should('contain', 'Open now')
        .and('contain', 'Follow')
        .and('contain', 'Supper');
    }));
});
