import { compose } from './compose';
import { LAYOUTS } from './layouts';
import { DAY, inTurn, LAND, NIGHT, SEA } from './palettes';
import { gradient, shape } from './shapes';

const PALETTES = { studio: DAY, night: NIGHT, land: LAND, sea: SEA };

const isSetting = (word: string): word is keyof typeof LAYOUTS => word in LAYOUTS;

/**
 * Draws a scene such as `land giraffe zebra sun`: a setting, the hero, and two companions.
 * `variant` picks the layout and the colours.
 */
export async function drawScene(scene: string, variant: number, pathStem: string) {
  const [setting = '', hero, second, third] = scene.split(' ');
  if (!isSetting(setting) || !hero || !second || !third) {
    throw new Error(`"${scene}" is not a setting and three emoji.`);
  }
  const { spots, draw } = inTurn(LAYOUTS[setting], variant);
  const palette = inTurn(PALETTES[setting], variant);
  const [light, mid] = palette;
  const sky = setting === 'studio' ? gradient('sky', light, mid) : gradient('sky', mid, light);
  const backdrop = sky + shape('M0 0H960V720H0', 'url(#sky)') + draw(palette);
  const things = [
    [third, spots[2]],
    [second, spots[1]],
    [hero, spots[0]],
  ] as const;

  await compose({ width: 960, height: 720, backdrop, things }, [
    { path: `${pathStem}.webp`, width: 960, maxBytes: 20_000 },
    { path: `${pathStem}.small.webp`, width: 480, maxBytes: 10_000 },
  ]);
}
