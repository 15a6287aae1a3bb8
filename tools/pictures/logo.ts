import { compose } from './compose';
import { DAY, inTurn } from './palettes';
import { circle, shape } from './shapes';

/** An emblem in a ring, which survives being cropped to a circle. */
export async function drawLogo(emoji: string, variant: number, path: string) {
  const [light, , deep] = inTurn(DAY, variant);
  const backdrop = shape('M0 0H256V256H0', deep) + circle(128, 128, 112, light);
  await compose({ width: 256, height: 256, backdrop, things: [[emoji, [128, 128, 156]]] }, [
    { path, width: 128, maxBytes: 3000 },
  ]);
}
