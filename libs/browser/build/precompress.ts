import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const encoders = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes `.br` and `.gz` beside each text file, at a strength too slow to use for each request. */
export function precompress(): Plugin {
  let outDir: string;
  return {
    name: 'precompress',
    apply: 'build',
    configResolved: ({ root, build }) => void (outDir = resolve(root, build.outDir)),
    async closeBundle(error) {
      if (error) return;
      const names = await readdir(outDir, { recursive: true });
      const paths = names
        .filter((name) => /\.(js|css|html|svg)$/.test(name))
        .map((name) => join(outDir, name));
      await Promise.all(
        paths.flatMap((path) =>
          Object.entries(encoders).map(async ([extension, encode]) =>
            writeFile(`${path}.${extension}`, await encode(await readFile(path))),
          ),
        ),
      );
    },
  };
}
