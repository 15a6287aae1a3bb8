// @ts-check
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/** A failure whose message says all there is to say, so that it is shown without a stack. */
export class SetupError extends Error {}
