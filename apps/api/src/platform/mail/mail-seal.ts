import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { loadAuthSecret } from '../files/generated-value';
import type { Settings } from '../settings';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

async function sealingKey(settings: Settings) {
  return Buffer.from(hkdfSync('sha256', await loadAuthSecret(settings), '', 'queued mail', 32));
}

/** The key is not in the database, so a copy of that opens no link. */
export async function seal(settings: Settings, text: string) {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, await sealingKey(settings), nonce);
  const content = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, content, cipher.getAuthTag()]).toString('base64');
}

/** Undefined when the text was sealed under another secret. */
export async function unseal(settings: Settings, sealed: string) {
  const bytes = Buffer.from(sealed, 'base64');
  const key = await sealingKey(settings);
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const content = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([content, decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
