import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NPM_FLAGS } from './install-library';
import { runIn } from './run-in';

const KEPT = ['node_modules', 'package-lock.json', 'metro-cache'];

/**
 * As the guide says: unpacks the example, installs the tarball in it, and exports it to `dist`.
 * `app` already has the example's other dependencies.
 */
export async function buildExample(app: string, tarball: string, serverUrl: string) {
  const stale = readdirSync(app).filter((name) => !KEPT.includes(name));
  for (const name of [...stale, 'node_modules/@synchronia'])
    rmSync(join(app, name), { recursive: true, force: true });
  await runIn(app, 'tar', ['-xzf', tarball, '--strip-components=2', 'package/example']);
  await runIn(app, 'npm', ['install', '--no-save', '--omit=optional', ...NPM_FLAGS, tarball]);

  writeFileSync(join(app, 'src/server.ts'), `export const baseUrl = '${serverUrl}';\n`);
  // The example has no till, whose entry must bundle and load too.
  appendFileSync(join(app, 'index.ts'), "import '@synchronia/domain/business';\n");
  // Metro keeps its transforms in TMPDIR, under a name that another user may already own.
  const TMPDIR = join(app, 'metro-cache');
  mkdirSync(TMPDIR, { recursive: true });
  const flags = ['--platform=android', '--platform=web', '--max-workers=1'];
  await runIn(app, process.execPath, ['node_modules/expo/bin/cli', 'export', ...flags], {
    TMPDIR,
    EXPO_OFFLINE: '1',
    EXPO_NO_TELEMETRY: '1',
  });
}
