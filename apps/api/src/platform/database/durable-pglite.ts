import fs from 'node:fs';
import { dirname } from 'node:path';
import { type Extension, PGlite, type PGliteOptions } from '@electric-sql/pglite';

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath: (node: unknown) => string;
  tryFSOperation: (operation: () => number) => number;
}

interface Runtime {
  NODEFS: NodeFileSystem;
  _clear_setitimer?: () => void;
  FS: { streams: ({ nfd?: number } | null)[]; close(stream: unknown): void };
}

const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC'].flatMap((setting) => ['-c', setting]),
];

/** PGlite, made to sync its writes and to stop when PostgreSQL crashes. */
export async function openDurablePglite(folder: string, options: PGliteOptions) {
  if (!fs.existsSync(folder)) await createCluster(folder);
  let runtime: Runtime | undefined;
  let hasCrashed = false;

  // As an extension, to be in place before recovery writes anything.
  const durability: Extension = {
    name: 'durability',
    async setup(_, { preRun, ...rest }) {
      const prepare = (module: Runtime) => enableSync((runtime = module).NODEFS);
      const onAbort = () => void (hasCrashed = true);
      return { emscriptenOpts: { ...rest, preRun: [...preRun, prepare], onAbort } };
    },
  };

  function abandon() {
    // Its timer would run the dead engine again, and keep the process from ending.
    runtime?._clear_setitimer?.();
    for (const stream of runtime?.FS.streams ?? []) {
      if (stream?.nfd !== undefined) runtime?.FS.close(stream);
    }
  }

  const extensions = { ...options.extensions, durability };
  const pglite = await PGlite.create(folder, { ...options, extensions, startParams }).catch(
    (error: unknown) => {
      abandon();
      throw error;
    },
  );

  // Node's stack ends before PostgreSQL's own limit. PGlite would swallow that, with the statement
  // cut off half way, and report success.
  let hasOverflowed = false;
  const runMessage = pglite.Module._PostgresMainLoopOnce;
  pglite.Module._PostgresMainLoopOnce = () => {
    try {
      runMessage();
    } catch (error) {
      if (error instanceof RangeError) hasCrashed = hasOverflowed = true;
      throw error;
    }
  };

  // Left alone, PGlite goes on running what a crash left of PostgreSQL, on the real files.
  const send = pglite.execProtocolRawSync.bind(pglite);
  pglite.execProtocolRawSync = (message) => {
    if (hasCrashed) return new Uint8Array();
    try {
      return send(message);
    } finally {
      if (hasCrashed) abandon();
    }
  };
  const close = async () => void (hasCrashed || (await pglite.close()));
  return { pglite, hasCrashed: () => hasCrashed, hasOverflowed: () => hasOverflowed, close };
}

/** PGlite never syncs to disk by itself, so a power cut would lose writes that it acknowledged. */
function enableSync(files: NodeFileSystem) {
  files.stream_ops.fsync = ({ nfd, node }) =>
    files.tryFSOperation(() => {
      // Emscripten keeps no descriptor for a folder.
      if (nfd === undefined) syncPath(files.realPath(node));
      else fs.fsyncSync(nfd);
      return 0;
    });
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
