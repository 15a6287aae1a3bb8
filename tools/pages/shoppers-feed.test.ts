import { setDealLiked } from '@synchronia/domain';
import { addShopper } from '../../apps/api/src/testing/shoppers';
import { addDeal } from '../../apps/api/src/testing/stock';
import { as, openPage } from './testing/open-page';
import { useScene } from './testing/scene';

const { server, scene } = useScene();
const open = (...request) => openPage(server, ...request);

describe("a shopper's feed", () => {
  test('is never stored, has their hearts, and follows the filters in its address', async () => {
    const { page, header, headlines } = await open('/home', as(scene.shopper));
    expect(header('cache-control')).toBe('private, no-store');
    expect(headlines.slice(0, 2)).toEqual(['Boat ride', 'Chai 1']);
    expect(page.querySelectorAll('article button[aria-pressed=true]')).toHaveLength(1);
    expect((await open('/home?category=Fitness', as(scene.shopper))).headlines[0]).toBe('Chai 2');
  });

  test('states no distance from a position that is only known roughly', async () => {
    const distances = async (place) =>
      /\d k?m/.test(
        (await open('/home', as(scene.shopper, place))).page.querySelector('article').text,
      );
    expect(await distances(['-1.285_36.815', null, false])).toBe(false);
    expect(await distances(['-1.2864_36.8172', 'Nairobi', false])).toBe(true);
  });

  test("holds nobody else's data while many are drawn at once, and those over the limit get the shell", async () => {
    const shoppers = [];
    for (let count = 0; count < 6; count++) {
      const shopper = await addShopper(server, { username: `Mteja number ${count}` });
      const { id: dealId } = await addDeal(server.db, scene.business, {
        headline: `Own ${count}`,
        score: 200,
      });
      await shopper.call(setDealLiked, { body: { isLike: true, dealId, userId: shopper._id } });
      shoppers.push({ ...shopper, dealId });
    }
    const visits = Array.from({ length: 72 }, (_, index) => [
      shoppers[index % 6],
      index % 4 < 2 ? 'en' : 'sw',
    ]);
    const pages = await Promise.all(
      visits.map(([shopper, language]) =>
        open('/home', { ...as(shopper), 'accept-language': language }),
      ),
    );

    expect(new Set(pages.map(({ status }) => status))).toEqual(new Set([200]));
    const drawn = pages.flatMap((page, at) => (page.isShell ? [] : [[page, ...visits[at]]]));
    expect(new Set(drawn.map(([, shopper]) => shopper)).size).toBeGreaterThan(1);
    expect(drawn.length).toBeLessThan(pages.length);
    for (const [{ source, page }, own, language] of drawn) {
      const named = shoppers.filter((one) =>
        [one.email, one.username, one.uid].some((text) => source.includes(text)),
      );
      expect(named).toEqual([own]);
      expect(
        page
          .querySelectorAll('article [aria-pressed=true]')
          .map((heart) => heart.getAttribute('data-like')),
      ).toEqual([own.dealId]);
      expect(page.querySelector('h1').text === 'Deals near you').toBe(language === 'en');
    }
  });

  test('is left to the device while the database keeps it waiting', async () => {
    const { isShell } = await server.db
      .transaction()
      .execute(() => open('/home', as(scene.shopper)));
    expect(isShell).toBe(true);
    expect((await open('/home', as(scene.shopper))).isShell).toBe(false);
  });

  test('is left to the device without a live session or a known place, and with the map open', async () => {
    const { token } = scene.shopper;
    for (const [path, headers] of [
      ['/home', {}],
      ['/home', as({ token: 'no-such-session' })],
      ['/home', { cookie: `synchronia_session=${token}` }],
      ['/home', as(scene.shopper, ['91_0', null, false])],
      ['/home?map=open', as(scene.shopper)],
    ])
      expect(await open(path, headers)).toMatchObject({ status: 200, isShell: true, screen: null });
  });
});
