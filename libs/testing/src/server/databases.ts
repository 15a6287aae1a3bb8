import { execFileSync } from 'node:child_process';
import {
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { rename } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { fromRoot } from '../folders';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65534;

/** The folder that holds PostgreSQL's server programs, or undefined when they are not installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  return [
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name))));
}

/** A PostgreSQL of the tests' own, in `folder`, on loopback. It keeps what is there. */
export function privatePostgres(folder: string, port: number, settings = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed: apt-get install postgresql');
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const run = (name: string, ...args: string[]) =>
    execFileSync(join(programs, name), ['-D', join(folder, 'data'), ...args], {
      ...owner,
      cwd: folder,
    });

  mkdirSync(folder, { recursive: true });
  if (owner.uid) chownSync(folder, NOBODY, NOBODY);
  if (!existsSync(join(folder, 'data'))) {
    run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  }

  const options = Object.entries({ ...settings, unix_socket_directories: "''" }).reduce(
    (text, [name, value]) => `${text} -c ${name}=${value}`,
    `-p ${port} -h 127.0.0.1`,
  );
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => void run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options, 'start'),
    stop: () => void run('pg_ctl', '-w', '-m', 'fast', 'stop'),
  };
}

/** A folder that `fill` makes once, for every later run in this checkout. */
export async function keptFolder(name: string, fill: (draft: string) => Promise<void>) {
  const folder = fromRoot('node_modules/.cache', name);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    await fill(draft);
    // Another process may have been first.
    await rename(draft, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** The folder of an empty embedded database. Making one costs ten seconds. */
export function emptyCluster() {
  const { dependencies } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  return keptFolder(`pglite-${dependencies['@electric-sql/pglite']}`, async (draft) => {
    const { PGlite } = await import('@electric-sql/pglite');
    await (await PGlite.create(draft)).close();
  });
}

/** Gives a server's `DATA_DIR` a copy of that database. */
export const addEmptyCluster = async (dataDir: string) =>
  cpSync(await emptyCluster(), join(dataDir, 'database'), { recursive: true });
