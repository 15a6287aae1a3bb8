import { join } from 'node:path';
import { WORKSPACE_DIR } from './artwork-packages';
import { compose, type Picture } from './compose';
import { circle, glint, gradient, shape, tile } from './shapes';

const WEB_DIR = join(WORKSPACE_DIR, 'apps/web/src/assets/pictures');
const folderOf = (name: string) =>
  join(
    WORKSPACE_DIR,
    'libs',
    ['failed', 'not-found'].includes(name) ? 'design' : 'ui',
    'src/pictures',
  );
const [GREEN, CORAL, SUN] = ['#1f9d6e', '#ff6b4f', '#ffc24b'];

const PIN = 'M480 610C420 530 322 440 322 328a158 158 0 0 1 316 0C638 440 540 530 480 610';

const HERO: Picture = {
  width: 960,
  height: 800,
  backdrop: [
    gradient('green', '#17855f', '#0a4a36'),
    gradient('coral', '#ff8f6b', '#ee4433'),
    tile(480, 410, 610, -7, 'url(#green)'),
    ...[250, 175, 100].map(
      (radius) =>
        `<ellipse cx="480" cy="606" rx="${radius}" ry="${radius / 3.4}" fill="#7fe0b5" opacity="0.14"/>`,
    ),
    shape(PIN, 'url(#coral)'),
    circle(480, 328, 104, '#fff8ee'),
    `<path d="M520 280l-80 96" stroke="#0d5c43" stroke-width="20" stroke-linecap="round"/>`,
    circle(442, 294, 21, '#0d5c43') + circle(518, 362, 21, '#0d5c43'),
    tile(165, 190, 230, -10, SUN),
    circle(780, 150, 122, '#bfe9f5'),
    tile(810, 440, 190, 10, '#ffd9cc'),
    circle(135, 490, 100, '#c9efd9'),
    tile(730, 680, 180, -8, SUN),
    circle(290, 690, 88, '#e3dcff'),
    glint(400, 50, 28, CORAL) + glint(915, 290, 22, SUN) + glint(90, 670, 26, GREEN),
    glint(610, 150, 18, '#fff8ee') + glint(300, 470, 16, SUN),
  ].join(''),
  things: [
    ['meat-on-bone', [165, 188, 190]],
    ['sailboat', [780, 140, 190, 6]],
    ['lotus', [810, 436, 160, 6]],
    ['giraffe', [135, 478, 170]],
    ['tropical-drink', [730, 672, 155, -4]],
    ['admission-tickets', [290, 690, 130, -18]],
  ],
};

const EMPTY_STATES = {
  'empty-deals': ['world-map', 'round-pushpin', GREEN],
  'empty-favorites': ['shopping-bags', 'red-heart', CORAL],
  'empty-notifications': ['bell', 'zzz', GREEN],
  'empty-search': ['magnifying-glass-tilted-left', 'sparkles', SUN],
  'empty-community': ['house-with-garden', 'waving-hand-medium-dark', GREEN],
  failed: ['electric-plug', 'high-voltage', CORAL],
  'not-found': ['compass', 'red-question-mark', SUN],
} as const;

const DEFAULT_AVATAR: Picture = {
  width: 384,
  height: 384,
  backdrop:
    shape('M0 0H384V384H0', '#cfe9dc') +
    circle(192, 152, 70, '#4c9679') +
    circle(192, 390, 146, '#4c9679'),
  things: [],
};

/** The landing page's hero, and the small pictures of empty and failed screens. */
export async function drawIllustrations() {
  await compose(HERO, [
    { path: join(WEB_DIR, 'hero.webp'), width: 960, maxBytes: 45_000 },
    { path: join(WEB_DIR, 'hero.small.webp'), width: 560, maxBytes: 24_000 },
  ]);

  const small = (name: string) => [
    { path: join(folderOf(name), `${name}.webp`), width: 192, maxBytes: 6000 },
  ];
  await compose(DEFAULT_AVATAR, small('default-avatar'));
  for (const [name, [main, accent, colour]] of Object.entries(EMPTY_STATES)) {
    const backdrop = circle(192, 200, 168, colour, 0.18) + glint(48, 70, 22, colour);
    const things = [
      [main, [184, 210, 230, -6]],
      [accent, [296, 100, 124, 10]],
    ] as const;
    await compose({ width: 384, height: 384, backdrop, things }, small(name));
  }
}
