import { useEffect, useSyncExternalStore } from 'react';
import { currentDrafts } from '../forms/form-drafts';

const RELOADED_KEY = 'reloadedFromBuild';
const CHECK_TIMEOUT_MS = 10_000;
const RECHECK_MS = 3000;

type Recovery = 'none' | 'underWay' | 'awaitingNetwork';

let recovery: Recovery = 'none';
const listeners = new Set<() => void>();

function setRecovery(next: Recovery) {
  recovery = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

// Its name holds a hash of every chunk's name, so it stands for the whole build.
const entryUrl = () => document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';

// Older phones lack `AbortSignal.timeout`.
function abortAfter(delayMs: number) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), delayMs);
  return controller.signal;
}

/** The status that the server now gives this tab's build, if it can be reached. */
const checkBuild = () =>
  fetch(entryUrl(), {
    method: 'HEAD',
    cache: 'no-store',
    signal: abortAfter(CHECK_TIMEOUT_MS),
  }).then(
    // A proxy answers 502 while the server is away.
    ({ status }) => (status < 500 ? status : undefined),
    () => undefined,
  );

/** False if this build has had its one reload, or if storage could not remember that it had. */
function prepareReload(drafts: ReturnType<typeof currentDrafts>) {
  try {
    if (sessionStorage.getItem(RELOADED_KEY) === entryUrl()) return false;
    sessionStorage.setItem(RELOADED_KEY, entryUrl());
    for (const { key, json } of drafts) sessionStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}

/** When a chunk fails because a release has replaced this tab's build, reloads the tab, once. */
export function recoverFromMissingChunks() {
  addEventListener('vite:preloadError', async () => {
    if (recovery === 'underWay') return;
    // Read now, since the failure is about to unmount the forms around it.
    const drafts = currentDrafts();
    setRecovery('underWay');
    const status = await checkBuild();
    if (status === 404 && prepareReload([...drafts, ...currentDrafts()])) location.reload();
    else setRecovery(status ? 'none' : 'awaitingNetwork');
  });
}

/** For a screen that could not be drawn. One whose chunk found no network opens when it is back. */
export function useChunkRecovery() {
  const current = useSyncExternalStore(subscribe, () => recovery);
  useEffect(() => {
    if (current !== 'awaitingNetwork') return;
    // A browser remembers a failed import for as long as the page lives.
    const timer = setInterval(async () => (await checkBuild()) && location.reload(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [current]);
  return current;
}
