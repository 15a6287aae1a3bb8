export interface FirstScreen {
  name: string;
  /** Keys of the Vite manifest: the page, then each lazy module that the screen cannot work without. */
  entries: string[];
  budgetBytes: number;
}

export const LANDING: FirstScreen = {
  name: 'landing page',
  entries: ['index.html', 'src/pages/landing-page.tsx'],
  budgetBytes: 125_000,
};

export const FEED: FirstScreen = {
  name: 'feed',
  entries: ['shell.html', 'src/app/connected-routes.tsx', 'src/pages/home-page.tsx'],
  budgetBytes: 195_000,
};
