import type { Page } from 'playwright-core';

export interface Shot {
  /** From the repository's root. */
  file: string;
  path: string;
  width: number;
  height: number;
  scale: number;
  scheme?: 'dark';
  prepare?(page: Page): Promise<unknown>;
}

const feature = (name: string) => ({
  file: `apps/web/src/assets/screenshots/${name}.webp`,
  width: 360,
  height: 560,
  scale: 1.5,
});

export const SHOTS: Shot[] = [
  { ...feature('explore'), path: '/home' },
  {
    ...feature('brand'),
    path: '/home?category=Travel+-+Tours',
  },
  { ...feature('save'), path: '/home?category=Wellness' },
  { ...feature('preserve'), path: '/home?category=Treats' },
  { file: 'docs/pictures/feed.webp', path: '/home', width: 1440, height: 860, scale: 1 },
];
