import { limits } from '@synchronia/domain';
import sharp from 'sharp';
import { DomainError, wordsFor } from '../errors';
import { decodeHeic } from './decode-heic';

// JPEG, PNG, GIF, WebP, and the box that AVIF and HEIC share. Checked before sharp sees the file,
// because it would parse an SVG or a TIFF just to name it.
const PHOTO_SIGNATURE = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp)/s;

// A small file may decode to 8 bytes a pixel, all held at once. So large photos take turns, and
// sharp's cache, which would keep the decoded ones, is off.
const LIGHT_PIXELS = 5_000_000;
const inHeavyTurn = oneAtATime();
sharp.cache(false);

type FitInside = (widthPx: number, heightPx: number) => Promise<Buffer>;

const FAULTS = {
  tooLarge: ['too-large', 'too-large'],
  tooManyPixels: ['too-large', 'too-large'],
  sideTooLong: ['too-large', 'too-large'],
  notAPicture: ['unsupported', 'not-a-picture'],
  damaged: ['invalid', 'unreadable'],
} as const;

/** Its message finishes a sentence that starts with the picture's name. */
export class UnusablePicture extends Error {}

class UnusablePhoto extends UnusablePicture {
  constructor(readonly fault: keyof typeof FAULTS) {
    super(wordsFor('en').pictureFaults[fault]);
  }
}

/** For a file that was uploaded and is no usable picture. Any other error passes through. */
export function refuseUpload(error: unknown): never {
  if (!(error instanceof UnusablePhoto)) throw error;
  const [kind, code] = FAULTS[error.fault];
  throw new DomainError(kind, code, (say) => say.unusablePhoto(say.pictureFaults[error.fault]));
}

export function assertPictureFits(bytes: number) {
  if (bytes > limits.photoBytes) throw new UnusablePhoto('tooLarge');
}

const refuseAsDamaged = () => Promise.reject(new UnusablePhoto('damaged'));

/** Judges a file by its content. The result draws it upright, as WebP with no metadata. */
export async function openPhoto(original: Buffer) {
  const { compression, width, height } = await readHeader(original);
  // Among HEIF files, sharp decodes AVIF and not HEIC.
  const isHeic = compression === 'hevc';

  /** Lends `use` the decoded photo. Nothing large is held once it resolves. */
  function withPixels<Result>(use: (fitInside: FitInside) => Promise<Result>) {
    async function work() {
      const photo = isHeic
        ? await openHeic(original)
        : sharp(original, { autoOrient: true, failOn: 'error' });
      return use((widthPx, heightPx) =>
        photo
          .resize(widthPx, heightPx, { fit: 'inside', withoutEnlargement: true })
          .webp({ quality: 75 })
          .toBuffer()
          .catch(refuseAsDamaged),
      );
    }
    return isHeic || width * height > LIGHT_PIXELS ? inHeavyTurn(work) : work();
  }

  const fitInside: FitInside = (...size) => withPixels((fit) => fit(...size));
  return { withPixels, fitInside };
}

async function readHeader(original: Buffer) {
  assertPictureFits(original.length);
  const header =
    PHOTO_SIGNATURE.test(original.toString('latin1', 0, 12)) &&
    (await sharp(original, { limitInputPixels: false })
      .metadata()
      .catch(() => undefined));
  if (!header || !['jpeg', 'png', 'webp', 'gif', 'heif'].includes(header.format)) {
    throw new UnusablePhoto('notAPicture');
  }
  if (header.width * header.height > limits.photoPixels) {
    throw new UnusablePhoto('tooManyPixels');
  }
  // Resizing holds many whole lines, so a very wide strip costs more than its pixels.
  if (Math.max(header.width, header.height) > limits.photoSidePixels) {
    throw new UnusablePhoto('sideTooLong');
  }
  return header;
}

async function openHeic(original: Buffer) {
  const { data, width, height } = await decodeHeic(original).catch(refuseAsDamaged);
  return sharp(Buffer.from(data.buffer), { raw: { width, height, channels: 4 } });
}

/** Makes a queue: each piece of work starts once the one before it has ended, well or badly. */
function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>) => {
    const result = last.then(work);
    last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  };
}
