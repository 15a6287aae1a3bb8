import { getPartnerBusiness } from '@synchronia/domain';
import { buildProgram, runProgram } from '../../app/cli/program';
import { OPERATOR } from '../../platform/actor';
import { SESSION_COOKIE } from '../../platform/http/credentials';
import { allRows } from '../../testing/all-rows';
import { addPartner } from '../../testing/partners';
import { addBusiness } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { removeBusiness } from '../catalogue/businesses';
import { findKeyHolder } from './keys';

const server = useTestServer({ DEMO: '0', RATE_LIMIT: 'on' });
const statusWith = async (key) => (await server.call(getPartnerBusiness, {}, key)).status;

async function keys(...args) {
  let [stdout, stderr] = ['', ''];
  const terminal = { out: (text) => (stdout += text), err: (text) => (stderr += text) };
  const program = buildProgram({ terminal, services: async () => server.services });
  const exitCode = await runProgram(program, ['keys', ...args], terminal);
  return { exitCode, stdout: stdout.trim(), stderr };
}

test('a key is shown once, stored hashed, and stops at once when it is revoked', async () => {
  const business = await addBusiness(server.db, { name: 'Kibanda' });
  const key = (await keys('issue', 'KIBANDA')).stdout;
  const spare = (await keys('issue', business.id)).stdout;
  const [, id, secret] = key.split('_');
  expect((await server.call(getPartnerBusiness, {}, key)).body.business._id).toBe(business.id);
  expect(JSON.stringify([await allRows(server.db), await keys('list')])).not.toContain(secret);
  expect(await statusWith(`syn_${id}_${'0'.repeat(64)}`)).toBe(401);

  expect((await keys('revoke', id)).exitCode).toBe(0);
  expect([await statusWith(key), await statusWith(spare)]).toEqual([401, 200]);
  expect((await keys('list', 'Kibanda')).stdout.split('\n')).toEqual([
    expect.stringMatching(`^${id} .* revoked .* Kibanda`),
    expect.stringMatching(' active .* Kibanda'),
  ]);
});

test.each([
  ['issue', 'No business has'],
  ['revoke', 'No key has'],
])('%s names what it could not find', async (command, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await keys(command, 'nothing')).toEqual({ exitCode: 1, stdout: '', stderr });
});

test('the key of a removed business stops', async () => {
  const { id, key } = await addPartner(server);
  expect(await statusWith(key)).toBe(200);
  await removeBusiness(server.services, OPERATOR, id);
  expect(await statusWith(key)).toBe(401);
});

test("a demo business's key works only while the demo is on", async () => {
  const { id, key } = await addPartner(server, { isDemo: true });
  expect(await statusWith(key)).toBe(401);
  const withDemo = { ...server.services.store, showDemo: true };
  expect(await findKeyHolder(withDemo, key)).toMatchObject({ businessId: id });
});

test('a key in the session cookie opens nothing', async () => {
  const headers = { cookie: `${SESSION_COOKIE}=${(await addPartner(server)).key}` };
  expect((await fetch(server.url + getPartnerBusiness.path, { headers })).status).toBe(401);
});

test("a business's keys share one rate limit, which leaves other businesses alone", async () => {
  const [busy, other] = [await addPartner(server), await addPartner(server)];
  const spare = (await keys('issue', busy.id)).stdout;
  const statuses = await Promise.all(
    Array.from({ length: 20 }, async () => {
      const seen = [];
      while (seen.length < 30) seen.push(await statusWith(busy.key));
      return seen;
    }),
  );
  expect(new Set(statuses.flat())).toEqual(new Set([200]));
  expect([await statusWith(spare), await statusWith(other.key)]).toEqual([429, 200]);
});
