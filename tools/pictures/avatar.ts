import { pathToFileURL } from 'node:url';
import { artworkFile } from './artwork-packages';
import { compose } from './compose';
import { DAY, inTurn } from './palettes';
import { shape } from './shapes';

interface DiceBear {
  createAvatar: (style: unknown, options: object) => { toString(): string };
}

const SIZE_PX = 256;
const SKIN_TONES = ['8d5a3b', 'a86e48', '7a4b31', 'b98057', '96603e'] as const;
const FACES = ['smile', 'calm', 'smile', 'cute'] as const;

const load = (name: '@dicebear/core' | '@dicebear/open-peeps'): Promise<unknown> =>
  import(pathToFileURL(artworkFile(name, 'lib/index.js')).href);

/** `look` is an Open Peeps head, then facial hair if there is any, such as `short1 goatee1`. */
export async function drawAvatar(look: string, variant: number, path: string) {
  const { createAvatar } = (await load('@dicebear/core')) as DiceBear;
  const [head, facialHair] = look.split(' ');
  const peep = createAvatar(await load('@dicebear/open-peeps'), {
    seed: String(variant),
    size: SIZE_PX,
    head: [head],
    face: [inTurn(FACES, variant)],
    facialHair: facialHair ? [facialHair] : [],
    facialHairProbability: facialHair ? 100 : 0,
    accessories: ['glasses', 'glasses2', 'glasses3'],
    maskProbability: 0,
    skinColor: [inTurn(SKIN_TONES, variant)],
    headContrastColor: ['2c1b18'],
  });
  const backdrop = shape(`M0 0H${SIZE_PX}V${SIZE_PX}H0`, inTurn(DAY, variant)[0]) + peep.toString();
  await compose({ width: SIZE_PX, height: SIZE_PX, backdrop, things: [] }, [
    { path, width: SIZE_PX, maxBytes: 7000 },
  ]);
}
