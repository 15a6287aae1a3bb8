import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';

const SPECS = fromRoot('apps/web-e2e/src');

export interface Choice {
  /** As Cypress takes it: paths or patterns, with commas between. */
  spec?: string;
  /** Any of these, with commas between. */
  tag?: string;
  /** Such as `2/3`. */
  shard?: string;
}

/** A spec's tags are its folder, and those of a first line such as `// Tags: core, smoke`. */
const allSpecs = () =>
  readdirSync(SPECS, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.cy.ts'))
    .sort()
    .map((name) => {
      const text = readFileSync(join(SPECS, name), 'utf8');
      const declared = /^\/\/ Tags: (.+)/.exec(text)?.[1]?.split(/, */) ?? [];
      const tags = [...name.split(sep).slice(0, -1), ...declared];
      return { path: name.split(sep).join('/'), tags, size: text.length };
    });

type Specs = ReturnType<typeof allSpecs>;

function tagged(specs: Specs, tag: string) {
  const known = [...new Set(specs.flatMap(({ tags }) => tags))].sort();
  const wanted = tag.split(',');
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new SetupError(`No spec has the tag "${unknown}". Choose from: ${known.join(' ')}`);
  }
  return specs.filter(({ tags }) => tags.some((name) => wanted.includes(name)));
}

/** Dealt out from the largest, so that shards take about as long, and every machine agrees. */
function sharded(specs: Specs, shard: string) {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(shard)?.map(Number) ?? [];
  if (index < 1 || index > count || count > specs.length) {
    throw new SetupError(
      `--shard needs a part of a whole, such as 2/3, of at most ${specs.length}.`,
    );
  }
  const dealt = specs.toSorted((one, other) => other.size - one.size);
  return specs.filter((spec) => dealt.indexOf(spec) % count === index - 1);
}

/** The specs of a tag and a shard, or all of them, by names such as `deals/filters`. */
export function specNames({ tag, shard }: Choice) {
  const specs = tag === undefined ? allSpecs() : tagged(allSpecs(), tag);
  const chosen = shard === undefined ? specs : sharded(specs, shard);
  return chosen.map(({ path }) => path.replace(/\.cy\.ts$/, ''));
}

/** The value for Cypress's `--spec`, or undefined for every spec. */
export function chooseSpecs({ spec, tag, shard }: Choice) {
  if (spec !== undefined && (tag ?? shard) !== undefined) {
    throw new SetupError('--spec names the specs itself, so it takes no --tag or --shard.');
  }
  // Nx's users name a spec from the project's folder, and others from the workspace's.
  if (spec !== undefined) return spec.replace(/(^|,)(\.\/)?src\//g, '$1apps/web-e2e/src/');
  if ((tag ?? shard) === undefined) return undefined;
  return specNames({ tag, shard })
    .map((name) => join(SPECS, `${name}.cy.ts`))
    .join();
}
