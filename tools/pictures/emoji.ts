import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { artworkFile, CACHE_DIR } from './artwork-packages';

const SIZE_PX = 640;

let icons: Record<string, { body: string } | undefined> | undefined;

/** The path of one Fluent emoji as a PNG. Its many filters are slow to draw, so it is kept. */
export async function emojiFile(name: string): Promise<string> {
  const path = join(CACHE_DIR, `${name}.png`);
  if (existsSync(path)) return path;

  const setFile = artworkFile('@iconify-json/fluent-emoji', 'icons.json');
  icons ??= (JSON.parse(readFileSync(setFile, 'utf8')) as { icons: typeof icons }).icons;
  const body = icons?.[name]?.body;
  if (!body) throw new Error(`There is no emoji named "${name}".`);
  const svg = `<svg width="${SIZE_PX}" height="${SIZE_PX}" viewBox="0 0 32 32">${body}</svg>`;
  await sharp(Buffer.from(svg)).png({ compressionLevel: 1 }).toFile(path);
  return path;
}
