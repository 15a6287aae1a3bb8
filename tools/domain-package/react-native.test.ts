import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { installLibrary } from './testing/install-library';
import { runIn } from './testing/run-in';
import { WHOLE_JOURNEY } from './testing/whole-journey';

const { REACT_NATIVE, SERVER_URL } = process.env;
const SAMPLES = fromRoot('tools/domain-package/samples');
const HERMES_BUILDS = { linux: 'linux64-bin', darwin: 'osx-bin' };
const HERMES_MAGIC = 'c61fbc03c103191f';

// Below React Native's folder, the app finds it as it would its own node_modules.
const app = join(REACT_NATIVE, 'app');
const installed = (path) => join(REACT_NATIVE, 'node_modules', path);
const node = (args, env) => runIn(app, process.execPath, args, env);

function bundle(entry, out) {
  // Metro keeps its transforms in TMPDIR, under a name that another user may already own.
  const TMPDIR = join(REACT_NATIVE, 'metro-cache');
  mkdirSync(TMPDIR, { recursive: true });
  const flags = ['--config=test.config.mjs', '--platform=android', '--dev=false', '--minify=false'];
  return node([installed('.bin/metro'), 'build', entry, `--out=${out}`, ...flags], { TMPDIR });
}

beforeAll(async () => {
  rmSync(app, { recursive: true, force: true });
  await installLibrary(app);
  cpSync(SAMPLES, app, { recursive: true });
  writeFileSync(
    join(app, 'test.config.mjs'),
    `import config from './metro.config.mjs';
     export default { ...config, watchFolders: [${JSON.stringify(REACT_NATIVE)}] };`,
  );
});

test('the guide shows every sample, exactly as it is compiled', () => {
  const guide = readFileSync(fromRoot('docs/domain-library.md'), 'utf8');
  const shown = [...guide.matchAll(/^(.*)\n\n```[jt]sx?\n([^]*?)^```$/gm)];
  const samples = readdirSync(SAMPLES).map((name) => [
    `\`${name}\`:`,
    readFileSync(join(SAMPLES, name), 'utf8'),
  ]);
  expect(shown.map(([, caption, code]) => [caption, code]).sort()).toEqual(samples.sort());
});

test("the samples type-check against the package's and React Native's types", async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    jsx: 'react-jsx',
    lib: ['ES2022'],
    module: 'preserve',
    customConditions: ['react-native'],
  };
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const files = await node([fromRoot('node_modules/typescript/bin/tsc'), '--listFiles']);
  expect(files).toContain('@synchronia/domain/dist/client/deals/deals.d.ts');
});

test('the sample app bundles with Metro and compiles with Hermes', async () => {
  await bundle('index.tsx', 'app.js');
  expect(readFileSync(join(app, 'app.js'), 'utf8')).toContain('function connectRealtime(');

  const hermes = installed(`hermes-compiler/hermesc/${HERMES_BUILDS[process.platform]}/hermesc`);
  await runIn(app, hermes, ['-emit-binary', '-w', '-out', 'app.hbc', 'app.js']);
  expect(readFileSync(join(app, 'app.hbc')).toString('hex', 0, 8)).toBe(HERMES_MAGIC);
});

test('the library still works as Metro transforms it, lazy imports included', async () => {
  cpSync(fromRoot('tools/domain-package/testing/shopper-journey.js'), join(app, 'journey.js'));
  await bundle('journey.js', 'bundled.js');
  cpSync(join(app, 'bundled.js'), join(app, 'bundled.cjs'));
  const outcome = await node(['--experimental-websocket', 'bundled.cjs', SERVER_URL]);
  expect(JSON.parse(outcome)).toEqual(WHOLE_JOURNEY);
});
