import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

const small = () => sharp({ create: { width: 16, height: 16, channels: 3, background: 'teal' } });

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** Every size that a HEIF file (AVIF or HEIC) states is replaced. */
export function resizedHeif(file, width, height) {
  for (let at = file.indexOf('ispe'); at > 0; at = file.indexOf('ispe', at + 1)) {
    file.writeUInt32BE(width, at + 8);
    file.writeUInt32BE(height, at + 12);
  }
  return file;
}

/** Small files that a decoder would blow up to `width` by `height`. */
export const vastPictures = {
  /** Whole, and black at one bit a pixel. */
  png(width, height) {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
    header.writeUInt32BE(width);
    header.writeUInt32BE(height, 4);
    return Buffer.concat([
      Buffer.from('89504e470d0a1a0a', 'hex'),
      pngChunk('IHDR', header),
      pngChunk('IDAT', deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
      pngChunk('IEND', Buffer.alloc(0)),
    ]);
  },
  async gif(width, height) {
    const file = await small().gif().toBuffer();
    for (const at of [6, file.indexOf('2c0000000010001000', 0, 'hex') + 5]) {
      file.writeUInt16LE(width, at);
      file.writeUInt16LE(height, at + 2);
    }
    return file;
  },
  /** Progressive, so that a decoder must hold all of it. */
  async jpeg(width, height) {
    const file = await small().jpeg({ progressive: true }).toBuffer();
    file.writeUInt32BE(height * 2 ** 16 + width, file.indexOf('ffc2', 0, 'hex') + 5);
    return file;
  },
  async webp(width, height) {
    const file = await small().webp({ lossless: true }).toBuffer();
    file.writeUInt32LE((height - 1) * 2 ** 14 + width - 1, file.indexOf('VP8L') + 9);
    return file;
  },
  avif: async (width, height) => resizedHeif(await small().avif().toBuffer(), width, height),
};
