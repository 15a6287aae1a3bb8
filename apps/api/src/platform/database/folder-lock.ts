import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../errors';

/**
 * Two processes on one embedded database lose data in silence. The kernel holds this lock, so a
 * crash releases it. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openLockFile(folder);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new OperatorError(
    `The data folder ${folder} is locked by another Synchronia process. Stop that one, or set DATA_DIR to another folder.`,
  );
}

function openLockFile(folder: string): number {
  try {
    return openSync(join(folder, 'lock'), 'a+', 0o600);
  } catch (error) {
    throw new OperatorError(`The folder in DATA_DIR cannot be used: ${(error as Error).message}.`);
  }
}
