export interface FirstScreen {
  name: string;
  app: 'web' | 'backoffice';
  /** Keys of the Vite manifest: the page, then each lazy module that the screen cannot work without. */
  entries: string[];
  budgetBytes: number;
}

// Each page imports its first screen statically. first-screens.cy.ts fails if that stops being so.
export const LANDING: FirstScreen = {
  name: 'landing page',
  app: 'web',
  entries: ['index.html'],
  budgetBytes: 106_000,
};

export const FEED: FirstScreen = {
  name: 'feed',
  app: 'web',
  entries: ['shell.html', 'src/head-start/head-start.ts'],
  budgetBytes: 150_000,
};

// It takes a typed code. The QR reader comes with the camera, and scanner.test.ts holds it to that.
export const TILL: FirstScreen = {
  name: 'till',
  app: 'backoffice',
  entries: ['index.html'],
  budgetBytes: 180_000,
};
