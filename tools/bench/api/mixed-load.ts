import {
  listExploreResults,
  listFavorites,
  listNearbyPeople,
  listNotifications,
  setDealLiked,
} from '@synchronia/domain';
import type { Shopper } from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import { pick, seededRandom } from '../../rig/seeded-random';
import type { Row } from '../report';
import { pointInNairobi } from './data/places';
import { cityRequest } from './feed-queries';
import { leanCall } from './lean-client';
import { typos } from './parts/typo-search';
import { getFeed } from './served-shop';
import { msOf, repeat } from './timing';

const CALLERS = 16;
const [WARM_UP_MS, RUN_MS] = [4000, 10_000];
/** Short enough that neither side's idle connections close. */
const TURNS = 4;

/** Callers that each ask again as soon as they are answered, spread over `urls`. */
async function openCallers(seed: string, urls: string[], shopper: Shopper) {
  const random = seededRandom(seed);
  const { id: userId, token } = shopper;
  const keywords = typos();
  const feed = (url: string) => getFeed(url, shopper, cityRequest(random));
  const dealIds = (await Promise.all(urls.flatMap((url) => repeat(3, () => feed(url))))).flatMap(
    ({ deals }) => deals.map(({ _id }) => _id),
  );
  const like = (url: string) => {
    const body = { userId, dealId: pick(random, dealIds), isLike: random() < 0.5 };
    return leanCall(url, setDealLiked, { body }, token);
  };
  const calls: ((url: string) => Promise<unknown>)[] = [
    ...repeat(14, () => feed),
    ...repeat(2, () => like),
    (url) =>
      leanCall(url, listExploreResults, { query: { keyword: pick(random, keywords) } }, token),
    (url) =>
      leanCall(
        url,
        listNearbyPeople,
        { params: { ...pointInNairobi(random), distance: '6000' } },
        token,
      ),
    (url) => leanCall(url, listFavorites, { params: { userId } }, token),
    (url) => leanCall(url, listNotifications, { params: { userId } }, token),
  ];

  const callFor = async (ms: number) => {
    const times: number[] = [];
    const end = performance.now() + ms;
    const caller = async () => {
      while (performance.now() < end) {
        times.push(await msOf(() => pick(random, calls)(pick(random, urls))));
      }
    };
    return { times, spentMs: await msOf(() => Promise.all(repeat(CALLERS, caller))) };
  };
  await callFor(WARM_UP_MS);
  return callFor;
}

type Run = { times: number[]; spentMs: number };

function figuresOf(runs: Run[]) {
  const times = runs.flatMap((run) => run.times);
  const spentMs = runs.reduce((sum, run) => sum + run.spentMs, 0);
  return { perSecond: (1000 * times.length) / spentMs, p99: percentile(times, 0.99) };
}

export async function mixedLoad(name: string, urls: string[], shopper: Shopper): Promise<Row[]> {
  const callFor = await openCallers(name, urls, shopper);
  const { perSecond, p99 } = figuresOf([await callFor(RUN_MS)]);
  return [
    { measure: `Mixed load, ${name}`, value: perSecond, unit: 'requests/s' },
    { measure: `Mixed load, ${name}, p99`, value: p99, unit: 'ms' },
  ];
}

type Shop = { server: { url: string }; shopper: Shopper };

/** The same load on two servers, which take turns, so that a slow moment costs both alike. */
export async function mixedLoadOnBoth(ours: Shop, baseline: Shop) {
  const open = async ({ server, shopper }: Shop) => ({
    callFor: await openCallers('one replica', [server.url], shopper),
    runs: [] as Run[],
  });
  const sides = [await open(ours), await open(baseline)] as const;
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { callFor, runs } of sides) runs.push(await callFor(RUN_MS / TURNS));
  }
  return { value: figuresOf(sides[0].runs), baseline: figuresOf(sides[1].runs) };
}
