import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import sharp from 'sharp';
import { emojiFile } from './emoji';

/** The centre and size of a thing in pixels, and its turn in degrees. */
export type Spot = readonly [x: number, y: number, size: number, turn?: number];

export interface Picture {
  width: number;
  height: number;
  /** SVG elements. */
  backdrop: string;
  /** Emoji names, from back to front. */
  things: readonly (readonly [string, Spot])[];
}

export interface Output {
  path: string;
  width: number;
  maxBytes: number;
}

const QUALITIES = [80, 72, 64, 56, 48, 40, 32];

async function layer([name, [x, y, size, turn = 0]]: Picture['things'][number]) {
  const { data, info } = await sharp(await emojiFile(name))
    .resize(Math.round(size))
    .rotate(turn, { background: '#0000' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [left, top] = [Math.round(x - info.width / 2), Math.round(y - info.height / 2)];
  return {
    input: data,
    raw: { width: info.width, height: info.height, channels: 4 },
    left,
    top,
  } as const;
}

/** Draws a picture and writes each output as WebP, at the best quality that fits its budget. */
export async function compose({ width, height, backdrop, things }: Picture, outputs: Output[]) {
  const pixels = await sharp(
    Buffer.from(`<svg width="${width}" height="${height}">${backdrop}</svg>`),
  )
    .composite(await Promise.all(things.map(layer)))
    .raw()
    .toBuffer();
  const drawn = sharp(pixels, { raw: { width, height, channels: 4 } });
  await Promise.all(outputs.map((output) => writeWithin(drawn.clone(), output)));
}

async function writeWithin(drawn: ReturnType<typeof sharp>, { path, width, maxBytes }: Output) {
  await mkdir(dirname(path), { recursive: true });
  for (const quality of QUALITIES) {
    const { size } = await drawn
      .resize(width)
      .webp({ quality, alphaQuality: quality })
      .toFile(path);
    if (size <= maxBytes) return;
  }
  throw new Error(`${path} does not fit in ${maxBytes} bytes.`);
}
