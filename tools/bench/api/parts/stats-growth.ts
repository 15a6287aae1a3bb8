import assert from 'node:assert/strict';
import { getPartnerStats } from '@synchronia/domain';
import { freePort, installOnPostgres, runCommand, startServer } from '@synchronia/testing';
import pg from 'pg';
import type { Row } from '../../report';
import { leanCall } from '../lean-client';
import { repeat, timeBoth } from '../timing';

const [WARM_UPS, RUNS] = [200, 500];
const VOUCHERS_A_DAY = 100;
const LIVE_DEALS = 10;
const DEAL_DAYS = 30;

/**
 * A business that has given as many vouchers every day, up to today, and replaces its deals each
 * month. So ten times the vouchers is also ten times the days and the deals.
 */
async function addBusiness(client: pg.Client, id: string, voucherCount: number) {
  const dealCount = Math.ceil(voucherCount / VOUCHERS_A_DAY / DEAL_DAYS) * LIVE_DEALS;
  await client.query(`
    insert into businesses (id, name, name_key, latitude, longitude) values ('${id}', '${id}', '${id}', -1.28, 36.82);
    insert into deals (id, business_id, latitude, longitude, headline, headline_key, category, price,
      participants, price_per_participant, score)
    select '${id}' || n, '${id}', -1.28, 36.82, 'Deal ' || n, 'deal ' || n, 'Treats', 500, 1, 500, 0
    from generate_series(0, ${dealCount - 1}) as n;
    insert into vouchers (deal_id, code, headline, price, status, created_at, ends_at, redeemed_at)
    select '${id}' || (age / ${DEAL_DAYS} * ${LIVE_DEALS} + n % ${LIVE_DEALS}), '${id}' || n, 'Deal', 500,
      case when n % 3 > 0 then 'redeemed' else 'expired' end, given, given, case when n % 3 > 0 then given end
    from generate_series(0, ${voucherCount - 1}) as n, lateral (select n / ${VOUCHERS_A_DAY} as age) as days,
      lateral (select now() - age * interval '24 hours' as given) as moment;
    insert into deal_views select distinct deal_id, users.id, nairobi_day(vouchers.created_at)
    from vouchers, users where deal_id like '${id}%'`);
}

/** The week's figures over HTTP, for a business with 100,000 vouchers against one with 10,000. */
export async function statsGrowth(product: string): Promise<Row[]> {
  const site = await installOnPostgres(product);
  const server = await startServer(site, await freePort());
  const client = new pg.Client(site.postgres.url);
  await client.connect();
  await client.query(`
    insert into users (uid, email, username, profession, about, city, last_active_at)
    select n, n || '@example.com', 'Shopper', '', '', '', now() from generate_series(1, 20) as n`);

  async function statsOf(id: string, voucherCount: number) {
    await addBusiness(client, id, voucherCount);
    const key = (await runCommand(site, ['keys', 'issue', id])).trim();
    return () => leanCall(server.url, getPartnerStats, {}, key);
  }
  const [small, large] = [await statsOf('small', 10_000), await statsOf('large', 100_000)];
  await client.query('vacuum analyze');
  await client.end();

  const { days, totals } = await large();
  assert.equal(totals.claimed, 7 * VOUCHERS_A_DAY);
  assert.deepEqual(days, (await small()).days);

  const timed = await timeBoth(
    repeat(WARM_UPS + RUNS, () => null),
    WARM_UPS,
    large,
    small,
  );
  await server.stop();
  return [{ measure: "A business's stats at 10× the vouchers", ...timed(), target: { atMost: 2 } }];
}
