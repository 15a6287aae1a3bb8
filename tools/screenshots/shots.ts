import {
  type AnswerOf,
  backOfficePaths,
  claimVoucher,
  getConfig,
  listPartnerDeals,
  messages,
  paths,
  signInWithEmail,
} from '@synchronia/domain';
import { businessMessages } from '@synchronia/domain/business';
import { answerOf, apiClient } from '@synchronia/testing';
import type { Page } from 'playwright-core';
import { fromRoot } from '../bootstrap/workspace.mjs';

export interface Shot {
  /** From the repository's root. */
  file: string;
  path: string;
  width: number;
  height: number;
  scale: number;
  scheme?: 'dark';
  /** Signed in as the demo's owner, and not as its shopper. */
  isOwners?: boolean;
  prepare?(page: Page): Promise<unknown>;
}

const feature = (name: string) => ({
  file: `apps/web/src/assets/screenshots/${name}.webp`,
  width: 360,
  height: 660,
  scale: 1.5,
});

/** So that the first card's price is in the picture. */
const scrollToHeading = (page: Page) => page.evaluate(() => scrollTo(0, 112));

async function openFirstBusinessReviews(page: Page) {
  await page.getByRole('article').first().getByRole('link').first().click();
  await page.getByRole('tab', { name: messages.businesses.tabs.reviews }).click();
  await page.getByTestId('review-card').first().waitFor();
  await page.evaluate(() => scrollTo(0, 160));
}

async function openFirstFavorite(page: Page) {
  await page.getByTestId('list-row').first().click();
  await page.getByRole('article').waitFor();
}

const owners = (name: string, page = '') => ({
  ...feature(name),
  file: `docs/pictures/owner-${name}.webp`,
  path: backOfficePaths.business + page,
  isOwners: true,
});

async function writeDeal(page: Page) {
  const text = businessMessages.posting;
  await page
    .getByLabel(text.choosePhotos)
    .setInputFiles(fromRoot('apps/api/assets/pictures/demo/deals/choma-1.webp'));
  await page.getByLabel(text.headline).fill('Half a kilo of choma with ugali');
  await page.getByLabel(text.price).fill('650');
  await page.getByLabel(text.regularPrice).fill('900');
  await page.getByLabel(text.regularPrice).blur();
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  await page.evaluate(() => scrollTo(0, 0));
}

/** One that the demo's shopper has just claimed, and that can be used at any time. */
async function checkVoucher(page: Page) {
  const { call } = apiClient(new URL(page.url()).origin);
  const { demo } = await answerOf(call(getConfig, {}));
  if (!demo) throw new Error('The server has no demo.');
  const { token } = await answerOf(call(signInWithEmail, { body: demo }));
  const { deals } = (await (await page.request.get(listPartnerDeals.path)).json()) as AnswerOf<
    typeof listPartnerDeals
  >;
  const dealId = deals.find(({ valid }) => !valid.length)?.id ?? '';
  const { voucher } = await answerOf(call(claimVoucher, { params: { dealId } }, token));
  await page.locator('input[name=code]').fill(voucher.code);
  await page.locator('[data-verdict=valid]').waitFor();
}

async function inviteCashier(page: Page) {
  const text = businessMessages.staff;
  await page.getByRole('button', { name: text.invite }).click();
  await page.getByLabel(text.name).fill('the morning shift');
  await page.getByRole('button', { name: text.makeLink }).click();
  await page.getByRole('img', { name: text.linkCode }).waitFor();
}

export const SHOTS: Shot[] = [
  { ...feature('explore'), path: paths.home, prepare: scrollToHeading },
  { ...feature('brand'), path: paths.home, prepare: openFirstBusinessReviews },
  { ...feature('save'), path: paths.favorites, prepare: openFirstFavorite },
  { ...feature('preserve'), path: paths.favorites },
  { file: 'docs/pictures/feed.webp', path: paths.home, width: 1440, height: 860, scale: 1 },
  { ...owners('post', 'deals/new'), prepare: writeDeal },
  { ...owners('till'), prepare: checkVoucher },
  owners('figures', 'figures'),
  { ...owners('team', 'team'), prepare: inviteCashier },
];
