import type { Spot } from './compose';
import type { Palette } from './palettes';
import { circle, glint, repeat, shape, tile } from './shapes';

/** A 960 by 720 stage. The top corners stay clear for the card's saving badge and heart. */
interface Layout {
  /** The hero's spot, then those of its two companions. */
  spots: readonly [Spot, Spot, Spot];
  draw: (palette: Palette) => string;
}

const WHITE = '#fff';

const shadow = (x: number, y: number, radius: number) =>
  `<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${radius / 8}" opacity="0.12"/>`;

const cloud = (x: number, y: number) =>
  shape(`M${x} ${y}a26 26 0 0 1 6-52a44 44 0 0 1 84-10a32 32 0 0 1 20 62z`, WHITE, 0.7);

const wave = (y: number, shift: number) => `M${-shift} ${y}q60-34 120 0${'t120 0'.repeat(9)}V720H0`;

const acacia = (x: number, y: number, fill: string) =>
  shape(
    `M${x - 5} ${y}v-50l-32-36h12l25 26l25-26h12l-32 36v50M${x - 82} ${y - 84}q82-56 164 0z`,
    fill,
  );

const ARCH: Layout = {
  spots: [
    [480, 390, 430],
    [165, 510, 220, -8],
    [795, 515, 210, 8],
  ],
  draw: ([, , deep]) =>
    shape('M230 600V320a250 250 0 0 1 500 0V600', WHITE, 0.5) +
    shape('M0 570H960V720H0', deep, 0.55) +
    shadow(480, 612, 190) +
    shadow(165, 625, 90) +
    shadow(795, 625, 90) +
    glint(150, 270, 24, WHITE) +
    glint(820, 290, 18, WHITE),
};

const RINGS: Layout = {
  spots: [
    [350, 390, 460, -7],
    [745, 275, 210, 12],
    [740, 545, 220, -8],
  ],
  draw: ([, , deep]) =>
    circle(980, 760, 400, deep, 0.4) +
    repeat(3, (ring) => circle(350, 390, 270 + ring * 90, WHITE, 0.3 - ring * 0.08)) +
    glint(600, 110, 26, WHITE) +
    glint(90, 630, 20, WHITE),
};

const TILES: Layout = {
  spots: [
    [610, 385, 420, 5],
    [185, 275, 175, -8],
    [205, 545, 175, 8],
  ],
  draw: ([light, , deep]) =>
    tile(625, 400, 510, 13, deep) +
    tile(610, 385, 510, 4, light) +
    tile(185, 275, 225, -9, '#ffffffb0') +
    circle(205, 545, 120, '#ffffffb0') +
    glint(380, 90, 22, WHITE),
};

const RAYS: Layout = {
  spots: [
    [480, 365, 440, 4],
    [150, 360, 200, -14],
    [805, 530, 210, 14],
  ],
  draw: ([, , deep]) =>
    repeat(
      12,
      (ray) =>
        `<path d="M480 370l-95-700h190z" fill="${deep}" opacity="0.2" transform="rotate(${ray * 30} 480 370)"/>`,
    ) +
    circle(480, 370, 265, WHITE, 0.6) +
    glint(810, 260, 26, WHITE) +
    glint(200, 600, 22, WHITE),
};

/** Bordered with triangles, as a kanga is. */
const KANGA: Layout = {
  spots: [
    [560, 335, 450, -5],
    [205, 440, 250, -10],
    [845, 505, 170, 12],
  ],
  draw: ([light, , deep]) =>
    circle(560, 335, 275, WHITE, 0.45) +
    shape('M0 630H960V720H0', deep) +
    repeat(
      12,
      (step) =>
        shape(`M${step * 80} 720l40-62l40 62`, light, 0.85) + circle(step * 80, 662, 9, WHITE),
    ) +
    glint(200, 220, 24, WHITE),
};

const SWOOSH: Layout = {
  spots: [
    [400, 350, 460, 7],
    [760, 450, 270, 8],
    [125, 580, 170, -12],
  ],
  draw: ([, , deep]) =>
    shape('M0 420C300 640 560 120 960 250V720H0', WHITE, 0.4) +
    shape('M0 600C340 760 640 420 960 520V720H0', deep, 0.6) +
    repeat(12, (dot) =>
      circle(660 + (dot % 4) * 36, 110 + Math.floor(dot / 4) * 36, 6, deep, 0.45),
    ),
};

const stars = repeat(16, (star) =>
  glint((star * 367 + 50) % 960, (star * 131 + 30) % 430, 6 + (star % 3) * 5, '#ffe9b8'),
);

const SKYLINE: Layout = {
  spots: [
    [480, 360, 430, -5],
    [160, 470, 210, -12],
    [800, 450, 210, 12],
  ],
  draw: ([light, , deep]) =>
    stars +
    repeat(14, (block) => shape(`M${block * 70} 720V${530 + ((block * 53) % 120)}h71V720`, deep)) +
    circle(480, 360, 300, light, 0.45) +
    circle(480, 360, 245, WHITE, 0.4),
};

const SPOTLIGHT: Layout = {
  spots: [
    [520, 385, 440],
    [185, 500, 230, -8],
    [830, 330, 180, 14],
  ],
  draw: ([light, , deep]) =>
    stars +
    shape('M0 590H960V720H0', deep) +
    `<ellipse cx="520" cy="610" rx="310" ry="62" fill="${light}"/>` +
    shape('M430 0H610L830 610a310 62 0 0 1-620 0', WHITE, 0.36),
};

const PLAINS: Layout = {
  spots: [
    [430, 410, 440],
    [775, 480, 230],
    [125, 560, 170],
  ],
  draw: ([, , deep]) =>
    circle(600, 270, 170, WHITE, 0.55) +
    cloud(90, 260) +
    shape('M0 470Q200 380 440 460T960 420V720H0', deep, 0.35) +
    acacia(850, 400, `${deep}99`) +
    shape('M0 560Q480 490 960 570V720H0', deep, 0.8) +
    shadow(430, 630, 190),
};

const HILLS: Layout = {
  spots: [
    [560, 415, 430],
    [190, 400, 230],
    [850, 585, 160],
  ],
  draw: ([, , deep]) =>
    circle(380, 200, 100, WHITE, 0.65) +
    cloud(740, 250) +
    shape('M0 480L190 290L370 440L620 300L960 500V720H0', deep, 0.25) +
    shape('M0 480Q300 470 560 570T960 540V720H0', deep, 0.55) +
    shape('M0 660Q480 540 960 650V720H0', deep, 0.85) +
    shadow(560, 635, 180),
};

const WAVES: Layout = {
  spots: [
    [470, 375, 440, -4],
    [800, 360, 210, 6],
    [150, 540, 200, -8],
  ],
  draw: ([, , deep]) =>
    circle(330, 300, 180, WHITE, 0.55) +
    cloud(640, 160) +
    repeat(3, (row) => shape(wave(460 + row * 85, row * 70), deep, 0.45)),
};

const SHORE: Layout = {
  spots: [
    [400, 400, 440],
    [770, 430, 260],
    [640, 625, 140, 10],
  ],
  draw: ([, , deep]) =>
    circle(640, 300, 150, WHITE, 0.6) +
    cloud(70, 270) +
    shape('M0 400H960V720H0', deep, 0.75) +
    shape('M0 560Q300 590 520 520T960 470V720H0', WHITE, 0.8) +
    shape('M0 585Q300 615 520 545T960 500V720H0', '#f7dfae') +
    shadow(400, 625, 180),
};

export const LAYOUTS = {
  studio: [ARCH, RINGS, KANGA, TILES, RAYS, SWOOSH],
  night: [SKYLINE, SPOTLIGHT],
  land: [PLAINS, HILLS],
  sea: [WAVES, SHORE, WAVES],
} as const;
