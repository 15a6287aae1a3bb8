import { type Coordinates, listAreas, listExploreResults } from '@synchronia/domain';
import { installEmbedded } from '@synchronia/testing';
import { copyOfBuild } from '../../rig/copy-of-build';
import { leanCall } from '../api/lean-client';
import { serveShop } from '../api/served-shop';

const WEEK_MS = 7 * 24 * 3_600_000;
/** Half past four in Nairobi: most doors are open, and tonight and the weekend are still to come. */
const A_FRIDAY_MS = Date.parse('2021-01-01T16:30+03:00');

export type DemoSearch = Awaited<ReturnType<typeof startDemoSearch>>;

/** The built product with the demo. Its clock says next Friday afternoon, whenever this runs. */
export async function startDemoSearch() {
  const shiftMs = WEEK_MS - ((Date.now() - A_FRIDAY_MS) % WEEK_MS);
  const clock = new URL(`shift-clock.mjs?shiftMs=${shiftMs}`, import.meta.url);
  const { product, settings } = await installEmbedded(await copyOfBuild('api'));
  const site = { product, settings: { ...settings, DEMO: '1', NODE_OPTIONS: `--import=${clock}` } };
  const { server, shopper } = await serveShop(site);

  function search(keyword: string, { latitude, longitude }: Coordinates) {
    const query = { keyword, near: `${latitude},${longitude}` };
    return leanCall(server.url, listExploreResults, { query }, shopper.token);
  }

  const { areas } = await leanCall(server.url, listAreas, {}, shopper.token);
  return { areas, search };
}
