import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getPartnerBusiness } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { addPartner } from '../../testing/partners';
import { signInOperator, signInStaff } from '../../testing/staff';
import { startTestServer } from '../../testing/test-server';

async function withServer(settings, check) {
  const root = scratchFolder();
  mkdirSync(join(root, 'assets'));
  for (const name of ['index.html', 'console.html', 'assets/till-1a2b.js'])
    writeFileSync(join(root, name), name);
  const server = await startTestServer(settings, { backOfficeBuildDir: root });
  const open = (path) => fetch(server.url + path, { redirect: 'manual' });
  await check(open, server).finally(() => server.stop());
}

test("the business's app is under /biz/, and only it may use the camera", () =>
  withServer({}, async (open) => {
    for (const path of ['/biz/', '/biz/deals/new']) {
      const page = await open(path);
      expect(await page.text()).toBe('index.html');
      expect(page.headers.get('cache-control')).toBe('no-cache');
      expect(page.headers.get('permissions-policy')).toContain('camera=(self)');
      expect(page.headers.get('content-security-policy')).toMatch(
        /script-src 'self';.*worker-src 'self' blob:/,
      );
    }
    expect((await open('/healthz')).headers.get('permissions-policy')).toContain('camera=()');
    expect((await open('/biz')).headers.get('location')).toBe('/biz/');
    expect((await open('/biz/assets/till-1a2b.js')).headers.get('cache-control')).toContain(
      'immutable',
    );
    expect((await open('/biz/assets/till-old.js')).status).toBe(404);
  }));

test('the console is closed until an operator has been invited', () =>
  withServer({}, async (open, server) => {
    const closed = await open('/ops/');
    expect([closed.status, (await closed.json()).message]).toEqual([
      404,
      expect.stringContaining('operators invite'),
    ]);
    await signInOperator(server);
    expect(await (await open('/ops/reports')).text()).toBe('console.html');
  }));

test('with the feature off neither opens, an applicant gets the contact form, and keys still work', () =>
  withServer({ FEATURES: 'groups' }, async (open, server) => {
    const partner = await addPartner(server);
    await expect(signInStaff(server, partner.id)).rejects.toThrow('switched off');
    for (const path of ['/biz/', '/ops/']) expect((await open(path)).status).toBe(404);
    expect((await open('/biz/apply')).headers.get('location')).toBe('/#contact');
    expect((await partner.call(getPartnerBusiness)).status).toBe(200);
  }));
