import { expectPath } from './screen';

interface Screen {
  listPath: string;
  /** Text of a row, and of the detail that it opens. */
  row: string;
  detail: string;
  /** What the detail's own route looks like. */
  detailPath: RegExp;
}

const master = () => cy.findByTestId('master');

function expectShown({ detail }: Screen, parts: 'both' | 'detail' | 'list') {
  if (parts === 'list') cy.contains('[data-testid=detail]', detail).should('not.exist');
  else cy.contains('[data-testid=detail]', detail).should('be.visible');
  master().should(parts === 'detail' ? 'not.exist' : 'be.visible');
  cy.get('h1').should('have.length', 1);
}

function expectResizeStaysPut(screen: Screen, widthPx: 1199 | 1200) {
  cy.url().then((url) => {
    cy.viewport(widthPx, 800);
    expectShown(screen, widthPx === 1200 ? 'both' : 'detail');
    cy.url().should('eq', url);
  });
}

/** The tests that each master-detail screen must pass. The spec signs in first. */
export function itSplitsAt1200(screen: Screen) {
  it('at 1200 px selects in place, by click, on reload, across a resize and on Back', () => {
    cy.viewport(1200, 800).visit(screen.listPath);
    master().contains('a', screen.row).click();
    expectShown(screen, 'both');
    expectPath(screen.listPath);
    cy.location('search').should('contain', 'selected=');
    cy.reload();
    expectShown(screen, 'both');
    master().contains('a', screen.row).should('have.attr', 'aria-current', 'true');
    expectResizeStaysPut(screen, 1199);
    expectResizeStaysPut(screen, 1200);
    cy.go('back');
    expectShown(screen, 'list');
  });

  it("at 1199 px goes to the detail's own route, which also works as a deep link at both widths", () => {
    cy.viewport(1199, 800).visit(screen.listPath);
    master().contains('a', screen.row).click();
    cy.location('pathname').should('match', screen.detailPath);
    expectShown(screen, 'detail');
    cy.reload();
    expectShown(screen, 'detail');
    expectResizeStaysPut(screen, 1200);
    expectResizeStaysPut(screen, 1199);
    cy.url().then((deepLink) => {
      cy.go('back');
      expectShown(screen, 'list');
      expectPath(screen.listPath);
      cy.visit(deepLink);
      expectShown(screen, 'detail');
      cy.viewport(1200, 800).visit(deepLink);
      expectShown(screen, 'both');
    });
  });
}
