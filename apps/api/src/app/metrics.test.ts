import { join } from 'node:path';
import { sendContactMessage } from '@synchronia/domain';
import {
  answerOf,
  apiClient,
  bundleServer,
  eventually,
  freePort,
  install,
  runCommand,
  scratchFolder,
  startServer,
  urlOf,
} from '@synchronia/testing';

test('/metrics has a port of its own, and follows requests, queues, mail, the pool and backups', async () => {
  const site = await install(await bundleServer(), process.env.TEST_DATABASE ?? 'embedded');
  const [port, deadPort] = [await freePort(), await freePort()];
  Object.assign(site.settings, {
    METRICS_PORT: String(port),
    SMTP_URL: `smtp://127.0.0.1:${deadPort}`,
    CONTACT_EMAIL: 'team@deals.example',
  });
  const server = await startServer(site);
  const scrape = async () => (await fetch(`${urlOf(port)}/metrics`)).text();
  async function valueOf(series) {
    const line = (await scrape()).split('\n').find((it) => it.startsWith(`synchronia_${series} `));
    return Number(line.split(' ').at(-1).replace('+Inf', 'Infinity'));
  }

  try {
    expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('synchronia_');
    expect((await fetch(`${urlOf(port)}/healthz`)).status).toBe(404);
    expect(await valueOf('backup_age_seconds')).toBe(Infinity);
    expect(await valueOf('queue_depth{queue="mail"}')).toBe(0);

    await fetch(`${server.url}/api/v1/deals/6000/-1.2841/36.8233`);
    const message = { username: 'Wanjiku', email: 'w@example.com', message: 'Habari yako' };
    await answerOf(apiClient(server.url).call(sendContactMessage, { body: message }));
    await eventually(async () =>
      expect(await valueOf('mail_failures_total{fault="away"}')).toBe(1),
    );
    for (const queue of ['mail', 'messages']) {
      expect(await valueOf(`queue_depth{queue="${queue}"}`)).toBe(1);
      expect(await valueOf(`queue_age_seconds{queue="${queue}"}`)).toBeGreaterThan(0);
    }
    const feed = 'method="GET",route="/api/v1/deals/:distance/:latitude/:longitude",status="401"';
    expect(await valueOf(`request_duration_seconds_count{${feed}}`)).toBe(1);
    expect(await scrape()).not.toContain('-1.2841');
    await eventually(async () =>
      expect(await valueOf('pool_connections{state="idle"}')).toBeGreaterThan(0),
    );

    await expect(
      runCommand(site, ['backup', join(scratchFolder(), 'no/such.zip')]),
    ).rejects.toThrow();
    expect(await valueOf('backup_age_seconds')).toBe(Infinity);
    await runCommand(site, ['backup', join(scratchFolder(), 'monday.zip')]);
    expect(await valueOf('backup_age_seconds')).toBeLessThan(3600);

    await expect(startServer(site)).rejects.toThrow('set METRICS_PORT to another');
    if (site.postgres) {
      await site.postgres.stop('fast');
      expect(await valueOf('database_up')).toBe(0);
    }
  } finally {
    expect(await server.stop()).toBe(0);
  }
}, 120_000);
