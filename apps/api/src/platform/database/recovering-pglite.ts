import fs from 'node:fs';
import { dirname } from 'node:path';
import type { PGliteOptions } from '@electric-sql/pglite';
import { openDurablePglite } from './durable-pglite';

/** Two files of the write-ahead log. */
const ROOM_TO_RECOVER_MB = 32;
const RETRY_MS = 2000;

interface Events {
  onMessage(channel: string, payload: string): void;
  /** It has recovered from a crash, and listens again. */
  onResumed(): void;
}

/**
 * PostgreSQL crashes on purpose when it cannot write its log, and trusts its parent process to
 * start it again. PGlite has no such parent, so this is it. Callers must take turns.
 */
export async function openRecoveringPglite(folder: string, options: PGliteOptions, events: Events) {
  const channels = new Set<string>();

  async function open() {
    const opened = await openDurablePglite(folder, options).catch((error: unknown) => {
      assertRoom(folder);
      throw error;
    });
    opened.pglite.onNotification(events.onMessage);
    for (const channel of channels) await opened.pglite.exec(`listen "${channel}"`);
    return opened;
  }

  let current = await open();
  let retryAt = 0;

  function refuseIfCrashed(cause?: unknown) {
    if (!current.hasCrashed()) return;
    assertRoom(folder);
    // PostgreSQL's own code for this, which callers take as a database that is away.
    throw Object.assign(new Error('The embedded database crashed', { cause }), { code: '57P02' });
  }

  function explainCrash(cause?: unknown) {
    if (current.hasOverflowed()) {
      // As PostgreSQL refuses the same statement.
      throw Object.assign(new Error('stack depth limit exceeded'), { code: '54001' });
    }
    refuseIfCrashed(cause);
  }

  async function use<Result>(work: (pglite: typeof current.pglite) => Promise<Result>) {
    refuseIfCrashed();
    const result = await work(current.pglite).catch((error: unknown) => {
      explainCrash(error);
      throw error;
    });
    explainCrash();
    return result;
  }

  return {
    use,
    hasCrashed: () => current.hasCrashed(),

    /** Only at the start of a turn: a transaction must not go on in a database that forgot it. */
    async recover() {
      if (!current.hasCrashed() || Date.now() < retryAt) return;
      assertRoom(folder);
      try {
        current = await open();
      } catch (error) {
        retryAt = Date.now() + RETRY_MS;
        refuseIfCrashed(error);
      }
      events.onResumed();
    },

    async listen(channel: string) {
      await use((pglite) => pglite.exec(`listen "${channel}"`));
      channels.add(channel);
    },

    close: () => current.close(),
  };
}

function assertRoom(folder: string) {
  const { bavail, bsize } = fs.statfsSync(fs.existsSync(folder) ? folder : dirname(folder));
  if (bavail * bsize >= ROOM_TO_RECOVER_MB * 2 ** 20) return;
  const message = `the embedded database in ${folder} needs ${ROOM_TO_RECOVER_MB} MB free to start`;
  throw Object.assign(new Error(message), { code: 'ENOSPC' });
}
