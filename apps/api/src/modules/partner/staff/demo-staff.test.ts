import { getOperatorSession, getStaffSession, startStaffSession } from '@synchronia/domain';
import {
  answerOf,
  apiClient,
  bundleServer,
  installEmbedded,
  startServer,
} from '@synchronia/testing';

test("the demo's owner and operator exist on a trial, and are shut out once others can reach the server", async () => {
  const site = await installEmbedded(await bundleServer());
  async function serving(settings, use) {
    const server = await startServer({ ...site, settings: { ...site.settings, ...settings } });
    return use(apiClient(server.url).call, server).finally(() => server.stop());
  }
  const CHECKS = { owner: getStaffSession, operator: getOperatorSession };

  const tokens = await serving({ DEMO: '1' }, async (call, { output }) => {
    const joined = Object.keys(CHECKS).map(async (role) => {
      const [, token] = new RegExp(`Demo ${role}: \\S+#(\\w+)`).exec(output.stdout);
      const body = await answerOf(call(startStaffSession, { body: { token } }));
      expect((await call(CHECKS[role], {}, body.token)).outcome).toBe('200');
      return [role, body.token];
    });
    return Promise.all(joined);
  });

  for (const settings of [{ DEMO: '0' }, { DEMO: '1', PUBLIC_URL: 'https://deals.example' }]) {
    await serving(settings, async (call, { output, url }) => {
      expect(output.stdout).not.toMatch(/Demo owner|Demo operator/);
      for (const [role, token] of tokens)
        expect((await call(CHECKS[role], {}, token)).outcome).toBe('401 unauthenticated');
      expect((await fetch(`${url}/ops/`)).status).toBe(404);
    });
  }
}, 240_000);
