import { type Area, type Coordinates, type Understood } from '@synchronia/domain';
import { type Circle, circleOfArea, townAt } from '../../../geo';
import { CENTRE_PATTERN, FILLER_PATTERN, type Kind, RULE_WORDS, RULES } from './wish-rules';
import { type Phrase, type WordList, wordsOf } from './word-list';

/** What a keyword asks for besides its words. */
export interface Wishes extends Pick<
  Understood,
  'maxPrice' | 'participants' | 'when' | 'isCheapFirst' | 'parts'
> {
  place?: Place;
  /** What is left to search for. */
  phrases: Phrase[];
}

interface Place extends Circle {
  name: string;
  /** As a deal would mention it. The centre of a town has no such name. */
  mention?: Phrase;
}

const LONGEST_PHRASE = 6;

/** Ties with `_` the words that belong together, so that no rule takes the "free" of "gluten free". */
function tiePhrases(words: string[], list: WordList, names: Phrase[]) {
  const tied: string[] = [];
  for (let at = 0; at < words.length;) {
    const belongsTogether = (length: number) => {
      const run = words.slice(at, at + length);
      const phrase = run.join(' ');
      if (run.length < length) return false;
      if (names.includes(phrase) || list.phrases.has(phrase)) return true;
      // "Me at" is no meat.
      const mayJoin =
        !run.some((word) => RULE_WORDS.has(word)) || list.phrases.has(phrase.slice(0, -1));
      return mayJoin && (list.has(phrase) || !!list.areaOf(phrase));
    };
    let length = LONGEST_PHRASE;
    while (length > 1 && !belongsTogether(length)) length--;
    tied.push(words.slice(at, (at += length)).join('_'));
  }
  return tied.join(' ');
}

const untie = (text: string) => text.replaceAll('_', ' ').replace(/ +/g, ' ').trim();

type Span = [start: number, end: number];

const spanOf = ({ index, 0: text }: RegExpExecArray): Span => [index, index + text.length];

/** Keeps the length, so that every span still holds. */
const blank = (text: string, spans: Span[]) =>
  spans.reduce(
    (left, [start, end]) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end),
    text,
  );

function findPlace(text: string, list: WordList, near: Coordinates) {
  const named = [...text.matchAll(/(?<!\S)(?:(?:in|at|near|around|huko) )?(\S+)/g)].flatMap(
    (found) => {
      const phrase = untie(found[1] ?? '');
      const area = list.areaOf(phrase);
      // Kahawa is coffee, unless one is in it.
      return area && (!list.has(phrase) || found[0] !== found[1])
        ? { area, span: spanOf(found) }
        : [];
    },
  );
  const isTown = (area: Area) => townAt(area) === area;
  const chosen = (named.findLast(({ area }) => !isTown(area)) ?? named.at(-1))?.area;
  const spans = named
    .filter(({ area }) => chosen && [chosen, townAt(chosen)].includes(area))
    .map(({ span }) => span);
  const centre = CENTRE_PATTERN.exec(text);
  if (centre && (!chosen || isTown(chosen))) {
    const town = chosen ?? townAt(near);
    const place = { ...circleOfArea(town, 'centre'), name: `${town.name} CBD` };
    return { place, spans: [...spans, spanOf(centre)] };
  }
  if (!chosen) return undefined;
  const mention = wordsOf(chosen.name.replace(/ Beach$/, '')).join(' ');
  return { place: { ...circleOfArea(chosen), name: chosen.name, mention }, spans };
}

/** Takes places, prices, sizes and times out of a keyword's words. `names` are kept whole, as words. */
export function readWishes(
  words: string[],
  list: WordList,
  near: Coordinates,
  names: Phrase[] = [],
): Wishes {
  const whole = tiePhrases(words, list, names);
  const wishes: Wishes = {
    maxPrice: null,
    participants: null,
    when: null,
    isCheapFirst: false,
    parts: [],
    phrases: [],
  };
  let left = whole;
  function take(kind: Kind, spans: Span[]) {
    wishes.parts.push({ kind, without: untie(blank(whole, spans)) });
    left = blank(left, spans);
  }

  for (const [kind, rule, valueOf] of RULES) {
    const found = wishes.parts.some((part) => part.kind === kind) ? null : rule.exec(left);
    const value = found ? valueOf(found.groups ?? {}) : undefined;
    if (!found || value === undefined) continue;
    Object.assign(wishes, { [kind]: value });
    take(kind, [spanOf(found)]);
  }
  const { place, spans } = findPlace(left, list, near) ?? {};
  if (spans) take('area', spans);

  const phrases = left.replace(FILLER_PATTERN, '').match(/\S+/g) ?? [];
  return { ...wishes, place, phrases: [...new Set(phrases.map(untie))] };
}
