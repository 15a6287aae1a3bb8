import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runNpm, runProcess, TO_STDERR } from '../bootstrap/run-process.mjs';
import { SetupError } from '../bootstrap/workspace.mjs';
import { buildPackage, ENTRIES, PACKAGE_FOLDER } from './build-package';

const IN_PACKAGE = { ...TO_STDERR, cwd: PACKAGE_FOLDER };

// It reads the declarations, so that no type is inferred a second time.
const TYPEDOC = {
  entryPoints: Object.values(ENTRIES).map((entry) => entry.replace('dist', 'declarations')),
  tsconfig: 'reference.tsconfig.json',
  out: 'reference',
  readme: 'none',
  includeVersion: true,
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  // Below this depth are only the insides of Redux Toolkit's and Yup's types.
  maxTypeConversionDepth: 7,
  validation: { notExported: false },
  logLevel: 'Error',
};

const GENERIC_BY_IMPORT = /import\(("\.[^"]*")\)\.(\w+)(?=<)/g;

/** TypeDoc shows `import("…").Detail<Deal>` as just `Detail`, so its copy imports such types by name. */
function copyDeclarations() {
  const dist = join(PACKAGE_FOLDER, 'dist');
  for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts')) continue;
    const imports = new Set<string>();
    const text = readFileSync(join(dist, name), 'utf8').replace(
      GENERIC_BY_IMPORT,
      (_, path: string, type: string) => {
        imports.add(`import type { ${type} } from ${path};`);
        return type;
      },
    );
    const copy = join(PACKAGE_FOLDER, 'declarations', name);
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, [text, ...imports].join('\n'));
  }
}

async function writeReference(tools: string) {
  copyDeclarations();
  const compilerOptions = { module: 'nodenext', strict: true, types: [] };
  const tsconfig = { compilerOptions, files: TYPEDOC.entryPoints };
  writeFileSync(join(PACKAGE_FOLDER, TYPEDOC.tsconfig), JSON.stringify(tsconfig));
  writeFileSync(join(PACKAGE_FOLDER, 'typedoc.json'), JSON.stringify(TYPEDOC));
  const typedoc = join(tools, 'node_modules/typedoc/bin/typedoc');
  if (!(await runProcess(process.execPath, [typedoc], IN_PACKAGE)))
    throw new SetupError('TypeDoc failed. The cause is above.');
}

/** Builds the library and its reference, and resolves to their tarball. */
export async function packPackage(tools: string) {
  await buildPackage();
  await writeReference(tools);
  await runNpm(['pack', '--loglevel=error'], IN_PACKAGE);
  const tarball = readdirSync(PACKAGE_FOLDER).find((name) => name.endsWith('.tgz'));
  if (!tarball) throw new SetupError('npm could not pack the domain library. The cause is above.');
  return join(PACKAGE_FOLDER, tarball);
}
