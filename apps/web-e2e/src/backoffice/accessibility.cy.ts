// Tags: accessibility
import { discardSheet, sendApplication, sendContactMessage } from '@synchronia/domain';
import { emulateScheme, expectAccessible } from '../support/accessibility';
import { followLink, signInOperator, staffLink } from '../support/back-office';
import { button, field, fillIn, pageHeading } from '../support/screen';
import { newEmail, uniqueWord } from '../support/test-data';

const word = uniqueWord();
const business = `Kahawa ${word}`;
let shopper, deal, voucher;

/** The screen at `path`, once it shows `text`. */
function check(path, text) {
  if (path) cy.visit(path);
  expectAccessible(() => cy.contains(text));
}

const checkDialog = (name) => expectAccessible(() => cy.findByRole('dialog', { name }));

before(() => {
  const supper = { deal: 'Supper', price: 900, participants: 3, price_per_participant: 700 };
  const rows = [supper, { deal: 'Chai' }].map((row) => ({
    ...row,
    business,
    hours: 'Mo-Fr 08:00-17:00',
  }));
  cy.makeDeals(rows).then((spot) =>
    cy.makeUser({ at: spot }).then((made) => {
      shopper = made;
      cy.findDeal(shopper, spot, 'Chai')
        .then((chai) => cy.claimVoucher(shopper, chai))
        .then((claimed) => cy.redeemVoucher(shopper, claimed));
      cy.findDeal(shopper, spot, 'Supper').then((found) => {
        deal = found;
        cy.claimVoucher(shopper, deal).then((claimed) => (voucher = claimed));
        cy.startGroup(shopper, deal);
        cy.writeReview(shopper, deal, { rating: 4, review: 'Tamu' });
        cy.sendReport(shopper, 'deal', deal);
      });
      const email = newEmail();
      cy.callAs(shopper, sendApplication, {
        body: {
          name: business,
          trade: 'Treats',
          ...spot,
          address: 'Main Street',
          phone: '0712345678',
          email,
        },
      });
      cy.callAs(shopper, sendContactMessage, {
        body: { username: 'Mwangi Kamau', email, message: `Habari ${word}` },
      });
    }),
  );
});

afterEach(() => emulateScheme(null));

describe('with no session', () => {
  it('the welcome, recovery, a link and the closed console', () => {
    check('/biz/', 'Run your deals from your phone');
    check('/biz/recover', 'Mail me a link');
    staffLink(business).then((url) => check(url, 'Karibu!'));
    check('/ops/', 'You are signed out');
  });

  it('the application, with its faults', () => {
    cy.visit('/biz/apply');
    button('Send application').click();
    check(null, 'Tap "I am here"');
  });
});

describe('an owner', () => {
  beforeEach(() => void staffLink(business).then(followLink));

  it('the till, and its verdicts', () => {
    check('/biz/', 'Or type the code');
    field('Or type the code').type(voucher.code);
    checkDialog('Valid');
    button('Back to scanning').click();
    field('Or type the code').type('{selectAll}22223333');
    checkDialog('Not yours');
  });

  it('today and the figures', () => {
    check('/biz/today', '1 of 3 seats taken');
    check('/biz/figures', 'Shillings by deal');
  });

  it('the deals, and the question before one is stopped', () => {
    check(null, 'Supper');
    cy.findByRole('article', { name: 'Supper' }).contains('button', 'End').click();
    button('Withdraw').click();
    checkDialog('Withdraw this deal?');
  });

  it("a deal's form, unfolded and with its faults", () => {
    cy.visit(`/biz/deals/${deal._id}/edit`);
    pageHeading('Edit the deal');
    cy.get('summary').click({ multiple: true });
    button('Choose days and hours').click();
    fillIn({ 'Deal price (KSH)': 'cheap' });
    button('Save changes').click();
    check(null, 'Enter an amount');
  });

  it('the page, its M-Pesa details and the poster', () => {
    check('/biz/page', 'Add M-Pesa details');
    button('Add M-Pesa details').click();
    checkDialog('M-Pesa');
    check('/biz/poster', 'Scan for our deals');
  });

  it('reviews and updates', () => {
    check('/biz/reviews', 'Tamu');
    button('Report').click();
    checkDialog('Report this review');
    check('/biz/updates', 'You have posted no update yet.');
  });

  it('the team, an invitation and the rest', () => {
    check('/biz/team', 'This device');
    button('Invite someone').click();
    fillIn({ 'Their name': 'Juma' });
    button('Make their link').click();
    checkDialog('Link for Juma');
    check('/biz/more', 'Print a QR code for your counter');
  });
});

describe('an operator', () => {
  beforeEach(() => void signInOperator());

  it('the queues', () => {
    check('/ops/applications', 'Likely twin');
    check('/ops/reports', 'Reported by');
    check('/ops/messages', 'Reply');
  });

  it('finding, the week, the audit log and the rest', () => {
    check(`/ops/find?text=${word}`, business);
    check('/ops/week', 'Searches that found nothing');
    check('/ops/audit', 'Sign in by a link');
    check('/ops/more', 'Who did what, and when');
  });

  it('a sheet, and what it would change', () => {
    check('/ops/sheets', 'Choose a sheet');
    const lines = [
      'business,deal,category,price',
      `${business},Mandazi,Treats,50`,
      `${business},Uji,Treats,cheap`,
    ];
    const sheet = { contents: Cypress.Buffer.from(lines.join('\n')), fileName: 'deals.csv' };
    // The button opens the system's own dialog, so the file goes to the input behind it.
    cy.get('input[type=file]').selectFile(sheet, { force: true });
    check(null, 'What would change');
    // A sheet belongs to no run, so a staging server's console would go on listing it.
    cy.location('pathname').then((path) =>
      cy.callAsOperator(discardSheet, { params: { id: path.split('/').at(-1) } }),
    );
  });
});
