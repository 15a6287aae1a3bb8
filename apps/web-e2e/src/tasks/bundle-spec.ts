import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build, type BuildOptions, context, type PluginBuild } from 'esbuild';

const watched = new Set<string>();

/** In place of Cypress's own webpack, which takes seconds for each spec. */
export async function bundleSpec(file: Cypress.FileObject) {
  const options = {
    entryPoints: [file.filePath],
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
