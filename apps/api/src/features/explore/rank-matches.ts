/** A `tsquery`. With none, everything matches. */
export type Tier = string | undefined;

/** One kind of thing that can be found. */
export interface Source {
  /** How many of its matches come in a row when kinds are mixed. */
  turnLength: number;
  /** The ids of the best matches, in an order that does not depend on `limit`. */
  findBest(tier: Tier, limit: number): Promise<string[]>;
  count(tier: Tier, cap: number): Promise<number>;
}

/** The first `limit` ids: tier by tier, and within a tier the sources take turns. */
export async function rankMatches(sources: Source[], tiers: Tier[], limit: number) {
  const ranked = new Set<string>();
  for (const tier of tiers) {
    if (ranked.size >= limit) break;
    const found = await Promise.all(
      sources.map(async ({ findBest, turnLength }) =>
        (await findBest(tier, limit))
          .filter((id) => !ranked.has(id))
          .map((id, index) => ({ id, turn: Math.floor(index / turnLength) })),
      ),
    );
    for (const { id } of found.flat().sort((a, b) => a.turn - b.turn)) ranked.add(id);
  }
  return [...ranked].slice(0, limit);
}
