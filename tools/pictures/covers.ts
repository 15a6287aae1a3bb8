import { compose } from './compose';
import { DAY, inTurn } from './palettes';
import { circle, shape } from './shapes';

/** Scenes for deals that have no picture, by category slug. None names a particular offer. */
export const COVERS = {
  'culture-arts': [
    'studio artist-palette paintbrush framed-picture',
    'night performing-arts admission-tickets sparkles',
    'studio long-drum maracas musical-notes',
    'studio amphora books artist-palette',
  ],
  'fine-dining': [
    'studio fork-and-knife-with-plate wine-glass herb',
    'studio shallow-pan-of-food hot-pepper lemon',
    'night clinking-glasses fork-and-knife candle',
    'studio pot-of-food flatbread green-salad',
  ],
  fitness: [
    'studio running-shoe stopwatch droplet',
    'studio flexed-biceps-medium-dark green-apple high-voltage',
    'land person-running-medium-dark deciduous-tree sports-medal',
    'studio person-lifting-weights-medium-dark trophy running-shoe',
  ],
  'fun-games': [
    'studio video-game game-die star',
    'studio bullseye puzzle-piece trophy',
    'land ferris-wheel circus-tent balloon',
    'night bowling joystick party-popper',
  ],
  nightlife: [
    'night mirror-ball cocktail-glass musical-notes',
    'night tropical-drink saxophone sparkles',
    'night microphone headphone musical-note',
    'night clinking-beer-mugs guitar crescent-moon',
  ],
  outdoor: [
    'land tent evergreen-tree fire',
    'land hiking-boot mountain compass',
    'sea canoe palm-tree fish',
    'land bicycle deciduous-tree sunflower',
  ],
  photography: [
    'studio camera film-frames sparkles',
    'studio camera-with-flash framed-picture star',
    'land camera giraffe butterfly',
    'night movie-camera clapper-board camera',
  ],
  treats: [
    'studio cupcake hot-beverage strawberry',
    'studio ice-cream cherries cookie',
    'studio doughnut bubble-tea candy',
    'studio shortcake teapot chocolate-bar',
  ],
  'travel-tours': [
    'land sport-utility-vehicle giraffe zebra',
    'sea sailboat palm-tree tropical-fish',
    'studio luggage airplane world-map',
    'land elephant deciduous-tree compass',
  ],
  wellness: [
    'studio lotus candle herb',
    'studio lotion-bottle hibiscus bubbles',
    'sea person-in-lotus-position-medium-dark palm-tree lotus',
    'studio teacup-without-handle herb blossom',
  ],
};

/** An emblem in a ring, which survives being cropped to a circle. */
export async function drawLogo(emoji: string, variant: number, path: string) {
  const [light, , deep] = inTurn(DAY, variant);
  const backdrop = shape('M0 0H256V256H0', deep) + circle(128, 128, 112, light);
  await compose({ width: 256, height: 256, backdrop, things: [[emoji, [128, 128, 156]]] }, [
    { path, width: 128, maxBytes: 3000 },
  ]);
}
