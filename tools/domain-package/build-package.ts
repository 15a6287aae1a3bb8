import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import { EXAMPLE_FOLDER } from './toolboxes';

export const PACKAGE_FOLDER = fromRoot('dist/libs/domain');

/** Each entry's declarations, by the name of its report. */
export const ENTRIES = {
  domain: 'dist/index.d.ts',
  client: 'dist/client/index.d.ts',
  business: 'dist/business/index.d.ts',
  firebase: 'dist/firebase/index.d.ts',
};

const EXAMPLE_FILES = ['app.json', 'index.ts', 'package.json', 'src', 'tsconfig.json'];

const RELATIVE_IMPORT = /((?:from |import\(?\s*)'\.\.?\/[^']+)'/g;

const CONTRACT = /^export const \w+ = defineContract\(\{.*?summary:\s*['"](.*?)['"],$/gms;

const TSCONFIG = {
  extends: '../../../tsconfig.base.json',
  compilerOptions: {
    // Hermes lacks some of ES2023, such as `toSorted`.
    lib: ['ES2022', 'DOM'],
    module: 'nodenext',
    moduleResolution: 'nodenext',
    paths: {},
    noEmit: false,
    rootDir: 'src',
    outDir: 'dist',
    sourceMap: true,
    declaration: true,
    declarationMap: true,
  },
  include: ['src'],
};

const inPackage = (path: string) => join(PACKAGE_FOLDER, path);

/**
 * Node wants an extension on each import, and an editor shows a contract's summary only as a comment.
 * Both go in before compiling, so that the maps are exact.
 */
function copySources() {
  const sources = inPackage('src');
  cpSync(fromRoot('libs/domain/src'), sources, {
    recursive: true,
    filter: (path) => !/\.test\.tsx?$|[\\/]testing$/.test(path),
  });
  for (const name of readdirSync(sources, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.ts')) continue;
    const file = join(sources, name);
    writeFileSync(
      file,
      readFileSync(file, 'utf8')
        .replace(RELATIVE_IMPORT, "$1.js'")
        .replace(CONTRACT, '/** $1 */\n$&'),
    );
  }
}

/** One module for each source file, so that a bundler keeps only what an app uses. */
export async function buildPackage() {
  rmSync(PACKAGE_FOLDER, { recursive: true, force: true });
  copySources();
  cpSync(fromRoot('libs/domain/package.json'), inPackage('package.json'));
  cpSync(fromRoot('docs/mobile.md'), inPackage('README.md'));
  for (const name of EXAMPLE_FILES)
    cpSync(join(EXAMPLE_FOLDER, name), inPackage(`example/${name}`), { recursive: true });
  if (existsSync(fromRoot('LICENSE'))) cpSync(fromRoot('LICENSE'), inPackage('LICENSE'));
  writeFileSync(inPackage('tsconfig.json'), JSON.stringify(TSCONFIG));
  // Several checkers would each infer the stores' types.
  const flags = ['-p', PACKAGE_FOLDER, '--checkers', '1'];
  if (!(await runInstalled('typescript-native/bin/tsc', flags))) {
    throw new SetupError('The domain library did not compile. The cause is above.');
  }
}
