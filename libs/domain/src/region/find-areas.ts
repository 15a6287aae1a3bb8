import { typoCost, typosForgiven } from '../explore/typos';
import { foldText } from '../formatting/text';
import type { Area } from './coordinates';

const NICKNAMES = new Map([
  ['Nairobi', ['cbd', 'nairobi cbd', 'city centre', 'town', 'tao', 'nbo', 'nai']],
  ['Westlands', ['westi', 'westy']],
  ['Eastleigh', ['isich', 'isili']],
  ['Kibera', ['kibra']],
  ['Ongata Rongai', ['ronga']],
  ['Mombasa', ['msa']],
  ['Kisumu', ['ksm']],
  ['Nakuru', ['nax']],
]);
// "Kisumu CBD" and "Nakuru town" are the towns themselves.
const CENTRE = /\s(cbd|town|city|mjini)$/;
// A shorter start is one typo away from too many names.
const MIN_MISTYPED_START = 4;

const squash = (text: string) => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');
const wordsOf = (text: string) => text.split(/[\s-]+/).map(squash);
const namesOf = ({ name }: Area) => [name, ...(NICKNAMES.get(name) ?? [])].map(squash);

/** Lower is better, and -1 is no match. */
function plainRank(typed: string, area: Area) {
  const starts = (text: string) => text.startsWith(typed);
  return [
    namesOf(area).includes(typed),
    starts(squash(area.name)),
    [...namesOf(area), ...wordsOf(area.name)].some(starts),
    starts(squash(area.county)),
    squash(`${area.name} ${area.county}`).includes(typed),
    starts(squash(`${area.county} ${area.name}`)),
  ].indexOf(true);
}

/** A whole name comes before a word or a start of one, and both before a county's areas. */
function typoRank(typed: string, { name, county }: Area) {
  const starts =
    typed.length < MIN_MISTYPED_START
      ? []
      : [0, 1].map((more) => squash(name).slice(0, typed.length + more));
  const costs = [[squash(name)], [...wordsOf(name), ...starts], [squash(county)]].map((spellings) =>
    Math.min(...spellings.map((known) => typoCost(typed, known))),
  );
  const tier = costs.findIndex((cost) => cost <= typosForgiven(typed));
  return tier < 0 ? -1 : tier * 10 + Math.min(...costs.slice(tier, tier + 1));
}

/**
 * The areas that `search` may mean, the likeliest first and otherwise in their given order. Typos
 * are forgiven only when nothing matches as typed.
 */
export function findAreas<Place extends Area>(areas: readonly Place[], search: string): Place[] {
  if (!search.trim()) return [...areas];
  const spellings = [search, foldText(search).replace(CENTRE, '')].map(squash).filter(Boolean);
  for (const rankOf of [plainRank, typoRank]) {
    for (const typed of spellings) {
      const found = areas
        .map((area) => ({ area, rank: rankOf(typed, area) }))
        .filter(({ rank }) => rank >= 0);
      if (found.length) return found.sort((a, b) => a.rank - b.rank).map(({ area }) => area);
    }
  }
  return [];
}
