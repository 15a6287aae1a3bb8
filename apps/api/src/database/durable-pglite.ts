import fs from 'node:fs';
import { dirname } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath: (node: unknown) => string;
  tryFSOperation: (operation: () => number) => number;
}

const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC'].flatMap((setting) => ['-c', setting]),
];

/** PGlite never syncs to disk by itself, so a power cut would lose writes that it acknowledged. */
export async function openDurablePglite(folder: string, options: PGliteOptions): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createCluster(folder);
  const pglite = await PGlite.create(folder, { ...options, startParams });
  const files = pglite.Module.NODEFS as unknown as NodeFileSystem;
  files.stream_ops.fsync = ({ nfd, node }) =>
    files.tryFSOperation(() => {
      // Emscripten keeps no descriptor for a folder.
      if (nfd === undefined) syncPath(files.realPath(node));
      else fs.fsyncSync(nfd);
      return 0;
    });
  return pglite;
}

/** Builds beside the folder and renames, so that an interrupted first start leaves no half. */
async function createCluster(folder: string) {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    syncPath(`${draft}/${entry}`);
  }
  syncPath(draft);
  fs.renameSync(draft, folder);
  syncPath(dirname(folder));
}

function syncPath(path: string) {
  // Windows cannot sync a folder, nor a file that is open only for reading.
  const isWindows = process.platform === 'win32';
  if (isWindows && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, isWindows ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
