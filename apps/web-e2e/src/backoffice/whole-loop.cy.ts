// Tags: smoke
import { followLink, goTo, signInOperator } from '../support/back-office';
import { button, dealCard, field, fillIn, pageHeading, toast, usePhone } from '../support/screen';
import { newEmail, uniqueWord } from '../support/test-data';

const DEAL = 'Wash and cut';
const PHOTO = '../api/assets/pictures/covers/wellness-1.webp';

function apply(name, email) {
  cy.visit('/');
  cy.contains('a:visible', 'List your business').click();
  pageHeading('List your business');
  fillIn({ 'Business name': name, Address: 'Mega Plaza', Phone: '0712 345 678', Email: email });
  field('Trade').select('Salon, spa or wellness');
  button('I am here').click();
  cy.contains('Your pin:');
  button('Send application').click();
  pageHeading('Application sent');
}

function approve(name) {
  signInOperator();
  cy.findByRole('article', { name })
    .findByRole('button', { name: /^Approve/ })
    .click();
  cy.findByRole('dialog', { name: `${name} is approved` });
}

function post() {
  cy.contains('a', 'Post a deal').click();
  // The button opens the system's own dialog, so the file goes to the input behind it.
  cy.get('input[type=file][capture]').selectFile(PHOTO, { force: true });
  cy.findByAltText('Photo 1');
  fillIn({ 'What is the offer?': DEAL, 'Deal price (KSH)': '1,200', 'Usual price (KSH)': '1600' });
  field('Category').select('Wellness');
  cy.contains('summary', 'Conditions').click();
  fillIn({ 'The small print': 'Book a day ahead' });
  cy.reload();
  dealCard(DEAL).should('contain', '25% off').and('contain', 'KSH 1,200');
  button('Post the deal').click();
  toast('Your deal is live.');
}

/** Yields the voucher's code. */
function claim() {
  cy.intercept('POST', '/api/v1/deals/*/vouchers').as('claim');
  cy.visit('/home');
  dealCard(DEAL)
    .find('img[src*="/files/deals/"]')
    .should(([photo]) => expect(photo.naturalWidth).to.be.above(0));
  dealCard(DEAL).contains('a', DEAL).click();
  cy.contains('Book a day ahead');
  button('Get voucher').click();
  cy.contains('To pay').should('contain', 'KSH 1,200');
  return cy.wait('@claim').its('response.body.voucher.code');
}

function redeem(code) {
  cy.visit('/biz/');
  field('Or type the code').type(code);
  cy.findByRole('dialog', { name: 'Valid' })
    .should('contain', DEAL)
    .and('contain', 'KSH 1,200')
    .and('contain', 'Book a day ahead');
  button('Redeem').click();
  cy.findByRole('dialog', { name: 'Redeemed' });
}

function openReviews(name) {
  cy.visit('/home');
  dealCard(DEAL).contains('a', name).click();
  cy.contains('address', 'Mega Plaza');
  cy.contains('[role=tab]', 'Reviews').click();
}

it('a business applies, is approved, posts, serves a shopper, answers the review and sees its figures', () => {
  const [name, email] = [`Saluni ${uniqueWord()}`, newEmail()];
  usePhone();
  cy.nextSpot().then((spot) => {
    cy.setPosition(spot);
    apply(name, email);
    // First, as it clears the cookies. From here the browser holds all three sessions.
    cy.logInAt(spot).as('shopper');
    approve(name);
    cy.readMail(email, name).then(({ link }) => followLink(link));
    post();
  });
  claim().then(redeem);

  openReviews(name);
  button('Write a review').click();
  cy.findByRole('radio', { name: '5 stars' }).check();
  fillIn({ 'Your review (optional)': 'Safi sana' });
  button('Save review').click();
  cy.findByTestId('review-card').should('contain', 'Redeemed a voucher here');

  cy.visit('/biz/reviews');
  cy.contains('article', 'Safi sana').should('contain', 'Used a voucher here');
  cy.get('@shopper').then(({ username }) => cy.get('body').should('not.contain', username));
  button('Reply').click();
  fillIn({ 'Your reply': 'Asante, karibu tena' });
  button('Post reply').click();
  toast('Your reply is on your page.');

  cy.findByRole('dialog').should('not.exist');
  goTo('Figures');
  pageHeading('Is it worth it?');
  button(/Shillings/).should('contain', '1,200');
  button(/Redeemed/).should('contain', '1');

  openReviews(name);
  cy.findByTestId('review-card').should('contain', 'Asante, karibu tena');
});
