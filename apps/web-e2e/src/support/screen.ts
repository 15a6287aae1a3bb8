export const usePhone = () => cy.viewport(360, 740);

export const button = (name: string | RegExp) => cy.findByRole('button', { name });
export const field = (label: string) =>
  cy.findByLabelText(label, { selector: 'input, select, textarea' });
export const pageHeading = (text: string) => cy.contains('h1', text);
export const toast = (text: string) => cy.contains('[data-testid=toast]', text);
export const dealCard = (headline: string) => cy.findByLabelText(headline, { selector: 'article' });
export const heart = (headline: string) => cy.findByLabelText(`Like ${headline}`);

export function fillIn(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    field(label).type(`{selectAll}${value}`, { delay: 0 });
  }
}

export function submitLogin({ email, password }: Pick<Shopper, 'email' | 'password'>) {
  pageHeading('Login');
  fillIn({ Email: email, Password: password });
  button('Login').click();
}

export const expectPath = (path: string) => cy.location('pathname').should('eq', path);

export const expectFieldError = (label: string, message: string) =>
  field(label).should((control) => {
    expect(control).to.have.attr('aria-invalid', 'true');
    const note = control[0]?.ownerDocument.getElementById(control.attr('aria-describedby') ?? '');
    expect(note?.textContent).to.equal(message);
  });

export const headlinesOf = (cards: JQuery) => cards.toArray().map((card) => card.ariaLabel);

export const expectDeals = (headlines: string[], { inOrder = false } = {}) =>
  cy.findAllByTestId('deal-card').should((cards) => {
    if (inOrder) expect(headlinesOf(cards)).to.deep.equal(headlines);
    else expect(headlinesOf(cards)).to.have.members(headlines);
  });

/** Cypress cannot drag a native slider, so this does what the drag would. */
export const slideToRedeem = () =>
  cy.findByRole('slider').then((slider) => {
    const win = slider[0]?.ownerDocument.defaultView;
    if (!win) throw new Error('The slider is not on a page.');
    Reflect.set(win.HTMLInputElement.prototype, 'value', '100', slider[0]);
    slider[0]?.dispatchEvent(new win.Event('input', { bubbles: true }));
  });

/** All that a sign-out leaves is the device's own mark, which names nobody. */
export const expectNobodyStored = () =>
  cy.window().should(({ localStorage }) => {
    expect({ ...localStorage }).to.deep.equal({ hasSignedIn: '{}' });
  });
