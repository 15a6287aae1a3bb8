import { readFileSync, writeFileSync } from 'node:fs';
import { commandsPage } from '../testing/reference/commands-page';
import { eventsPage } from '../testing/reference/events-page';
import { limitsPage } from '../testing/reference/limits-page';
import { metricsPage } from '../testing/reference/metrics-page';
import { ROOT } from '../testing/reference/read-source';
import { settingsPage } from '../testing/reference/settings-page';
import { sheetsPage } from '../testing/reference/sheets-page';
import { openApiDocument } from './openapi/openapi-document';
import { SETTINGS } from './settings/setting-definitions';
import { readSettings } from './settings/settings';

test.each([
  ['docs/reference/commands.md', commandsPage],
  ['docs/reference/events.md', eventsPage],
  ['docs/reference/limits.md', limitsPage],
  ['docs/reference/metrics.md', metricsPage],
  ['docs/reference/settings.md', settingsPage],
  ['docs/reference/sheets.md', sheetsPage],
  ['docs/openapi.json', async () => `${JSON.stringify(await openApiDocument(), null, 2)}\n`],
])('%s is what the code says, and UPDATE_DOCS=1 writes it', async (path, generate) => {
  const [file, generated] = [new URL(path, ROOT), await generate()];
  if (process.env.UPDATE_DOCS === '1') writeFileSync(file, generated);
  expect(readFileSync(file, 'utf8')).toBe(generated);
});

test('every setting that is described is read', () => {
  const asked = new Set();
  const given = { METRICS_PORT: '9464' };
  readSettings(new Proxy(given, { get: (_, name) => asked.add(name) && given[name] }));
  const described = Object.values(SETTINGS).flatMap(Object.keys);
  expect(described.filter((name) => !asked.has(name))).toEqual([]);
});
