import { messages, paths } from '@synchronia/domain';
import type { Page } from 'playwright-core';

export interface Shot {
  /** From the repository's root. */
  file: string;
  path: string;
  width: number;
  height: number;
  scale: number;
  scheme?: 'dark';
  prepare?(page: Page): Promise<unknown>;
}

const feature = (name: string) => ({
  file: `apps/web/src/assets/screenshots/${name}.webp`,
  width: 360,
  height: 660,
  scale: 1.5,
});

async function openFirstBusinessReviews(page: Page) {
  await page.getByRole('article').first().getByRole('link').first().click();
  await page.getByRole('tab', { name: messages.businesses.tabs.reviews }).click();
  await page.getByTestId('review-card').first().waitFor();
}

async function openFirstFavorite(page: Page) {
  await page.getByTestId('list-row').first().click();
  await page.getByRole('article').waitFor();
}

export const SHOTS: Shot[] = [
  { ...feature('explore'), path: paths.home },
  { ...feature('brand'), path: paths.home, prepare: openFirstBusinessReviews },
  { ...feature('save'), path: paths.favorites, prepare: openFirstFavorite },
  { ...feature('preserve'), path: paths.favorites },
  { file: 'docs/pictures/feed.webp', path: paths.home, width: 1440, height: 860, scale: 1 },
];
