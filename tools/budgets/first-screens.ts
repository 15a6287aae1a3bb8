export interface FirstScreen {
  name: string;
  /** Keys of the Vite manifest: the page, then each lazy module that the screen cannot work without. */
  entries: string[];
  budgetBytes: number;
}

// Each page imports its first screen statically. first-screens.cy.ts fails if that stops being so.
export const LANDING: FirstScreen = {
  name: 'landing page',
  entries: ['index.html'],
  budgetBytes: 106_000,
};

export const FEED: FirstScreen = {
  name: 'feed',
  entries: ['shell.html', 'src/head-start/head-start.ts'],
  budgetBytes: 178_000,
};
