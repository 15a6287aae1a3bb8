import { apiClient, type Installation, waitUntil } from '@synchronia/testing';
import { seededRandom } from '../../rig/seeded-random';
import type { Shop } from '../rig/open-shop';
import { openTill } from '../rig/open-till';
import { pairUp } from '../rig/pair-up';
import { audit } from './audit';
import { judgeAnswers } from './findings';
import { shopperWrites } from './shopper-writes';

interface Options {
  /** Where the calls go, if not straight to the shop's server. */
  url?: string;
  likedEach?: number;
}

/** What a case needs to load a shop with writes, and to find out afterwards whether any was lost. */
export async function putUnderLoad(
  site: Installation,
  shop: Shop,
  seed: string,
  options: Options = {},
) {
  const api = apiClient(options.url ?? shop.server.url);
  const [tillToken, friendChats] = await Promise.all([openTill(site, shop), pairUp(shop)]);
  const scene = { ...shop, tillToken, friendChats };
  const { ledger, writers, settle } = shopperWrites(api, scene, seed, options.likedEach);
  const faults: string[] = [];

  function untilMore(outcome: string, more: number) {
    const enough = api.count(outcome) + more;
    return waitUntil(`${more} more calls got ${outcome}`, () => api.count(outcome) >= enough);
  }

  /** Stops the server, and adds to `faults` what is lost, and each outcome that was not `expected`. */
  async function conclude(...expected: string[]) {
    await settle();
    const audited = await audit(site.settings, shop, ledger);
    const judged = judgeAnswers(api, expected);
    faults.push(...audited.faults, ...judged.faults);
    return { ...audited, figures: { answers: judged.answers, ...audited.figures } };
  }

  return { api, ledger, writers, faults, random: seededRandom(seed), untilMore, conclude };
}
