import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';

export const PACKAGE_FOLDER = fromRoot('dist/libs/domain');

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
    // Otherwise an unrelated edit reorders the unions in the API report.
    stableTypeOrdering: true,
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
  cpSync(fromRoot('docs/domain-library.md'), inPackage('README.md'));
  if (existsSync(fromRoot('LICENSE'))) cpSync(fromRoot('LICENSE'), inPackage('LICENSE'));
  writeFileSync(inPackage('tsconfig.json'), JSON.stringify(TSCONFIG));
  if (!(await runInstalled('typescript/bin/tsc', ['-p', PACKAGE_FOLDER]))) {
    throw new SetupError('The domain library did not compile. The cause is above.');
  }
}
