import { createMetrics } from '../../app/metrics';
import { code, page, table } from './markdown';

export async function metricsPage() {
  // With no database a scrape still describes each metric.
  const metrics = createMetrics({ store: { clock: () => new Date() }, pool: () => ({}) });
  const server = await metrics.listen({ port: 0, host: '127.0.0.1' });
  const answer = await fetch(`http://127.0.0.1:${server.address().port}/metrics`);
  const described = (await answer.text()).matchAll(
    /^# HELP (synchronia_\w+) (.*)\n# TYPE \w+ (\w+)/gm,
  );
  server.close();
  return page(
    'Metrics',
    "With `METRICS_PORT`, a server answers `GET /metrics` on that port. Node's own figures, such as memory and the event loop's lag, come too.",
    table(
      ['Name', 'Type', 'Meaning'],
      [...described].map(([, name, help, type]) => [code(name), type, help]),
    ),
  );
}
