import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build, type BuildOptions, context, type PluginBuild } from 'esbuild';

/** The names of the specs, when `together.ts` runs them as one. */
export const together = process.env.E2E_TOGETHER?.split(',');

const watched = new Set<string>();

/** In place of Cypress's own webpack, which takes seconds for each spec. */
export async function bundleSpec(file: Cypress.FileObject) {
  const options = {
    ...entryOf(file),
    // With no file of its own, a stack names the sources from the project's folder.
    write: false,
    bundle: true,
    sourcemap: 'inline',
    logLevel: 'silent',
  } satisfies BuildOptions;
  if (file.shouldWatch && !watched.has(file.filePath)) await rerunOnChange(file, options);
  const { outputFiles } = await build(options);
  await mkdir(dirname(file.outputPath), { recursive: true });
  await writeFile(file.outputPath, outputFiles[0]?.contents ?? '');
  return file.outputPath;
}

function entryOf({ filePath }: Cypress.FileObject) {
  if (!together) return { entryPoints: [filePath] };
  // An import would run a spec before its suite is open.
  const calls = together.map(
    (name) => `addSpec(${JSON.stringify(name)}, () => require(${JSON.stringify(`./${name}.cy`)}));`,
  );
  const contents = ["import { addSpec } from './together';", ...calls].join('\n');
  return { stdin: { contents, resolveDir: dirname(filePath) } };
}

async function rerunOnChange(file: Cypress.FileObject, options: BuildOptions) {
  watched.add(file.filePath);
  let builds = 0;
  // A watcher builds once as it starts, which is no change.
  const setup = ({ onEnd }: PluginBuild) => onEnd(() => void (builds++ && file.emit('rerun')));
  const watcher = await context({ ...options, plugins: [{ name: 'rerun', setup }] });
  file.on('close', () => {
    watched.delete(file.filePath);
    void watcher.dispose();
  });
  await watcher.watch();
}
