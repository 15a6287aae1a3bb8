// Redraws the checked-in pictures: npx tsx tools/pictures/make-pictures.ts [SET...]
// The sets are illustrations, covers, deals, logos and avatars. The first run installs about 100 MB
// of artwork into node_modules/.cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { WORKSPACE_DIR } from './artwork-packages';
import { drawAvatar } from './avatar';
import { COVERS, drawLogo } from './covers';
import { drawIllustrations } from './illustrations';
import { drawScene } from './scene';

const ASSETS_DIR = join(WORKSPACE_DIR, 'apps/api/assets');
const pathOf = (name: string) => join(ASSETS_DIR, 'pictures', name);

const demoRows = <Column extends string>(file: string) =>
  parse<Record<Column, string>>(readFileSync(join(ASSETS_DIR, 'demo', file)), { columns: true });

const SETS: Record<string, () => Promise<void>> = {
  illustrations: drawIllustrations,

  async covers() {
    const covers = Object.entries(COVERS).flatMap(([slug, scenes]) =>
      scenes.map((scene, index) => ({ scene, name: `covers/${slug}-${index + 1}` })),
    );
    for (const [index, { scene, name }] of covers.entries())
      await drawScene(scene, index, pathOf(name));
  },

  async deals() {
    for (const { scene, variant, picture } of demoRows<'scene' | 'variant' | 'picture'>(
      'offers.csv',
    )) {
      await drawScene(scene, Number(variant), pathOf(`demo/deals/${picture}`));
    }
  },

  async logos() {
    for (const [index, { trade, logo }] of demoRows<'trade' | 'logo'>('trades.csv').entries()) {
      await drawLogo(logo, index, pathOf(`demo/logos/${trade}.webp`));
    }
  },

  async avatars() {
    for (const [index, { handle, look }] of demoRows<'handle' | 'look'>('people.csv').entries()) {
      await drawAvatar(look, index, pathOf(`demo/avatars/${handle}.webp`));
    }
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(SETS)) {
  const draw = SETS[name];
  if (!draw)
    throw new Error(`No set is named "${name}". Choose from ${Object.keys(SETS).join(', ')}.`);
  process.stderr.write(`Drawing the ${name}…\n`);
  await draw();
}
