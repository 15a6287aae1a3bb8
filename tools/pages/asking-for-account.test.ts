import { randomUUID } from 'node:crypto';
import { loginFor } from '@synchronia/domain';
import { addShopper, PASSWORD } from '../../apps/api/src/testing/shoppers';
import { addBusiness, addDeal, changeDeals } from '../../apps/api/src/testing/stock';
import { follow, press, see, until } from '../offline/testing/page-steps';
import { favoritesOf, heading, heart } from './testing/on-screen';
import { useScene } from './testing/scene';
import { useTabs } from './testing/tabs';

const { server, scene } = useScene();
const tab = useTabs(server);

async function logIn(page, { email }) {
  await page.fill('input[name=email]', email);
  await page.fill('input[name=password]', PASSWORD);
  await press(page, 'Login');
}

describe('an account is asked for', () => {
  async function signUp(page, why) {
    await heading(page, 'Sign Up');
    await page.getByTestId('why-an-account').getByText(why).waitFor();
    await page.fill('input[name=username]', 'Newcomer');
    await page.fill('input[name=email]', `${randomUUID()}@example.com`);
    await page.fill('input[name=password]', PASSWORD);
    await press(page, 'Sign Up');
  }

  test.each([
    [
      'a like',
      () => '/deals/nairobi/treats',
      'Like Boat ride',
      'Boat ride',
      '/deals/nairobi/treats',
      '[aria-label="Like Boat ride"][aria-pressed=true]',
    ],
    [
      'a claim',
      () => `/d/${scene.deal.id}`,
      'Get voucher',
      'Boat ride',
      '/vouchers/*',
      'text=KSH 1,500',
    ],
    [
      'a start',
      () => `/d/${scene.deal.id}`,
      'Start a group',
      'Boat ride',
      '/explore/*',
      'role=dialog',
    ],
    [
      'a seat',
      () => `/invite/${scene.group._id}`,
      'Sign up to join',
      'Boat ride',
      '/groups/*',
      'main >> text=Zawadi Otieno',
    ],
    [
      'a follow',
      () => `/b/${scene.business.id}`,
      'Follow',
      'Duka la Majaribio',
      '/business/*',
      'role=button[name="Following"]',
    ],
  ])('at %s, which is then finished', async (_, pathOf, link, why, endsAt, outcome) => {
    const page = await tab();
    await page.goto(pathOf());
    await follow(page, link);
    await signUp(page, why);
    await page.waitForURL(endsAt);
    await page.locator(outcome).first().waitFor();
  });

  test('and a price that rose meanwhile is refused in words', async () => {
    const deal = await addDeal(server.db, await addBusiness(server.db), { headline: 'Goat ribs' });
    const page = await tab();
    await page.goto(`/d/${deal.id}`);
    await follow(page, 'Get voucher');
    await changeDeals(server.services.store, [deal], { price: 800, pricePerParticipant: 800 });
    await signUp(page, 'Goat ribs');
    await page.waitForURL(`/explore/${deal.id}`);
    await page.getByTestId('toast').getByText('KSH 800').waitFor();
    expect(
      await server.db.selectFrom('vouchers').selectAll().where('dealId', '=', deal.id).execute(),
    ).toEqual([]);
  });

  test('on Login where someone has signed in before, and only there with a welcome back', async () => {
    const [shopper, page] = [await addShopper(server), await tab()];
    await page.goto('/login');
    await heading(page, 'Login');
    expect(await page.getByText('Welcome back').count()).toBe(0);
    await logIn(page, shopper);
    await page.waitForURL('/home');
    await heart(page).waitFor();
    await page.context().clearCookies();

    await page.goto('/deals/nairobi');
    await heart(page).click();
    await see(page, 'Welcome back');
    await logIn(page, shopper);
    await until(async () => String(await favoritesOf(shopper)) === 'Boat ride');
  });

  test('but a link cannot act in the name of someone who is signed in already', async () => {
    const shopper = await addShopper(server);
    const page = await tab({}, shopper);
    await page.goto(loginFor({ action: 'like', id: scene.deal.id }));
    await page.getByRole('button', { name: 'Like Boat ride', pressed: false }).waitFor();
    expect([page.url().includes('/explore/'), await favoritesOf(shopper)]).toEqual([true, []]);
  });
});
