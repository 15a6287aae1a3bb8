// @ts-check
import { existsSync, readFileSync } from 'node:fs';
import { runNpm, TO_STDERR } from './run-process.mjs';
import { withLock } from './with-lock.mjs';
import { fromRoot, SetupError } from './workspace.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

export async function installIfStale() {
  if (isCurrent()) return;
  // Two installs at once leave a broken tree that npm records as whole.
  await withLock(fromRoot('tmp/install.lock'), () => (isCurrent() ? undefined : install()));
}

// npm writes its own record of the tree last, so an interrupted install does not count.
const isCurrent = () =>
  isInstalled(packagesIn('package-lock.json'), packagesIn('node_modules/.package-lock.json'));

async function install() {
  console.error('Installing packages, which can take a few minutes the first time…');
  // Not `npm ci`, which would empty node_modules under whatever is running from it.
  const args = ['install', '--no-save', '--include=dev', '--ignore-scripts'];
  // An npm that is packing this folder hands down its own flags.
  const here = ['--no-global', '--no-dry-run'];
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  if (!(await runNpm([...args, ...here, ...quiet], TO_STDERR))) {
    throw new SetupError('The packages could not be installed. npm gives the cause above.');
  }
}

/**
 * @param {Packages} locked
 * @param {Packages} installed
 */
export const isInstalled = (locked, installed) =>
  Object.entries(locked).every(([path, { version, optional }]) =>
    // The empty path is the workspace itself, and optional packages are mostly for other systems.
    path in installed ? installed[path]?.version === version : path === '' || optional,
  );

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
const packagesIn = (lockfile) =>
  existsSync(fromRoot(lockfile))
    ? JSON.parse(readFileSync(fromRoot(lockfile), 'utf8')).packages
    : {};
