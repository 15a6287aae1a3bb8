export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median of each figure. A run takes its baseline too, so that both meet the same machine. */
export async function medianOfRuns<Name extends string>(
  label: string,
  runs: number,
  run: () => Promise<Record<Name, number>>,
) {
  const results: Record<Name, number>[] = [];
  while (results.length < runs) {
    const result = await run();
    results.push(result);
    const figures = Object.entries<number>(result).map(([name, it]) => `${name} ${it.toFixed(1)}`);
    console.error(`${label} ${results.length}/${runs}: ${figures.join(', ')}`);
  }
  const names = Object.keys(results[0] ?? {}) as Name[];
  const medians = names.map((name) => [name, median(results.map((result) => result[name]))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
