import type { Corrections } from './corrections';

/** A `tsquery`. With none, everything matches. */
export type Tier = string | undefined;

interface Match {
  id: string;
  merit: number;
}

/** One kind of thing that can be found. */
export interface Source {
  /** How many of its matches come in a row when kinds are mixed. */
  turnLength: number;
  /** The best that no `earlier` tier has, after a match if one is given, whatever the `limit`. */
  findBest(tier: Tier, limit: number, from: { earlier: Tier[]; after?: Match }): Promise<Match[]>;
  count(tier: Tier, cap: number): Promise<number>;
}

/** How far a ranking has got: its tier, and for each source the last match and how many it gave. */
export interface Progress {
  tierIndex: number;
  reached: ((Match & { taken: number }) | undefined)[];
}

const START: Progress = { tierIndex: 0, reached: [] };

/**
 * The next `limit` ids, each with the progress that it makes: tier by tier, and within a tier the
 * sources take turns. A source that is known to have nothing is left undefined.
 */
export async function rankMatches(
  sources: (Source | undefined)[],
  tiers: Tier[],
  limit: number,
  from = START,
) {
  const ranked: { id: string; progress: Progress }[] = [];
  for (const [tierIndex, tier] of tiers.entries()) {
    if (tierIndex < from.tierIndex || ranked.length >= limit) continue;
    const earlier = tiers.slice(0, tierIndex);
    let reached = tierIndex === from.tierIndex ? from.reached : [];
    const found = await Promise.all(
      sources.map(async (source, at) => {
        if (!source) return [];
        const after = reached[at];
        const matches = await source.findBest(tier, limit - ranked.length, { earlier, after });
        return matches.map((match, index) => {
          const before = (after?.taken ?? 0) + index;
          return {
            at,
            match: { ...match, taken: before + 1 },
            turn: Math.floor(before / source.turnLength),
          };
        });
      }),
    );
    for (const { at, match } of found.flat().sort((a, b) => a.turn - b.turn)) {
      reached = Object.assign([...reached], { [at]: match });
      ranked.push({ id: match.id, progress: { tierIndex, reached } });
    }
  }
  return ranked.slice(0, limit);
}

/** A word of the keyword, as `search_words` gives it: it holds no quote and no backslash. */
export interface Term {
  typed: string;
  corrections?: Corrections;
}

// The marks of `search_document`. A name is a headline, a username or a business's name. A label
// adds a deal's business and category, or a profession.
const NAME = '^';
const LABEL = '+';
const ANYWHERE = '';

const whole = (mark: string, { typed, corrections }: Term) =>
  (corrections?.nearest.length ? corrections.nearest : [typed]).map((word) => `'${mark}${word}'`);

const loose = (mark: string, { typed, corrections }: Term) => [
  `'${mark}${typed}':*`,
  ...(corrections?.all ?? []).map((word) => `'${mark}${word}'`),
];

/**
 * Queries of type `tsquery`, the most relevant first. The last one matches all that the others do.
 * Unlike `ts_rank`, which must read every match, a tier can be read from its top and then left.
 */
export function relevanceTiers(terms: Term[]): string[] {
  const tier = (spellings: typeof whole, mark: string) =>
    terms.map((term) => `(${spellings(mark, term).join(' | ')})`).join(' & ');
  return [
    tier(whole, NAME),
    tier(whole, LABEL),
    tier(loose, NAME),
    tier(loose, LABEL),
    tier(loose, ANYWHERE),
  ];
}
