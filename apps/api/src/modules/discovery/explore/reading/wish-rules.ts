import { MAX_PARTICIPANTS, type Understood, WEEKDAYS } from '@synchronia/domain';

/** Nobody who types "massage in Nairobi" needs the word "in" to be there. "A" may be an initial. */
export const LINKS = new Set('an and at for in of the with na ya wa'.split(' '));

const FILLERS = `(near|around|close to|next to) (me|us|here)|near ?by|close by|nearest|closest
  |karibu( nami| na mimi| na hapa)?|(some|any)?things? to do|what to do|mambo ya kufanya
  |(places?|somewhere|where) to (go|visit)|(places?|spots?|joints?|somewhere|something|anything|ideas?)
  |activit(y|ies)|(im|i am|am|we are) looking|looking|show me|get me|find|search|want|need|would like
  |(ni|tu)?na(taka|tafuta|hitaji)|mahali( pa)?|sehemu|wapi|deals?|offers?|discounts?|promos?|promotions?|ofa
  |best|good|nice|great|top|poa|fiti|nzuri|bora|kali|please|tafadhali|kenya|services?|prices?|bei|open
  |where|what|how|can|get|go|going|do|have|is|are|am|im|i|we|me|my|our|a(?= \\S\\S)|to|on|or|some|any|this|that|near|around
  |from|by|it|kwa|za|la|cha|vya|pa|katika|hii|hapa|yangu|wangu|zangu`;

/** They say little about what is wanted, so a deal is better for having them and found without. */
export const ASIDES = new Set(
  `package packages session sessions experience shop centre center treatment ride visit watch try take
  bring done buy book booking day time new special local quick easy after before work out`.split(
    /\s+/,
  ),
);

const MONEY = '(?:kshs?|kes|shs?|bob|shillings?|shilingi)';
const AMOUNT = `(?:${MONEY} ?)?(?<amount>\\d+k?)(?: ?${MONEY})?`;
const AT_MOST = `under|below|(?:less|cheaper|not more|no more) than|up ?to|max(?:imum)?|at most|within
  |budget(?: of| is)?|chini ya|isiyozidi|isizidi|hadi`;
const NOT_MONEY = '(?! (?:km|m|ml|g|kg|mins?|minutes|hours?|years?|people|photos?|pieces)(?!\\S))';
const LEAST_BARE_PRICE = 50;

const NUMBERS = [
  'one|moja|mmoja',
  'two|mbili|wawili',
  'three|tatu|watatu',
  'four|nne|wanne',
  'five|tano|watano',
  'six|sita',
  'seven|saba',
  'eight|nane|wanane',
  'nine|tisa',
  'ten|kumi',
].map((names, index) => [String(index + 1), ...names.split('|')]);
const SIZE = `(?<size>${NUMBERS.slice(0, MAX_PARTICIPANTS).flat().join('|')})`;
const PEOPLE = '(?:people|persons?|pax|ppl|guests|adults|friends|of us)';
const NOT_PEOPLE = '(?! (?:hours?|hrs?|days?|nights?|weeks?|months?|years?|kids|children)(?!\\S))';

/** How a headline may write this number. */
export const namesOfNumber = (count: number) => NUMBERS[count - 1] ?? [];

const SWAHILI_DAYS = 'jumatatu jumanne jumatano alhamisi ijumaa jumamosi jumapili'.split(' ');
const TIMES: [Understood['when'], string][] = [
  [
    'tonight',
    '(open )?(tonight|tonite)|(this|today) (evening|night)|leo (usiku|jioni)|(usiku|jioni) (wa |ya )?(leo|huu|hii)',
  ],
  ['now', '(open )?(right )?now|still open|sasa( hivi)?|saa hii|iko wazi( sasa)?'],
  ['today', '(open )?today|leo'],
  ['tomorrow', '(open )?tomorrow|kesho'],
  ['weekend', '(this |on |open )?(weekends?|wikendi)'],
  ...WEEKDAYS.map((day, index): [Understood['when'], string] => [
    day,
    `(this |on |open )?${day.toLowerCase()}s?|${SWAHILI_DAYS[index]}`,
  ]),
];

const CHEAP = `cheap(est|er|ly)?|affordable|inexpensive|(on a |low )?budget( friendly)?|low (cost|price)
  |pocket friendly|(bei )?(nafuu|rahisi)|bei (poa|ndogo|(ya )?chini)`;
const FREE = '(for )?free( of charge| entry)?|bure';
const CENTRE = 'cbd|(city|town) cent(re|er)|downtown|tao|mjini|(?<=(in|around) )town';

/** Every word that these rules know, so that none is taken for a typo and a typo of one is mended. */
export const RULE_WORDS = new Set(
  [FILLERS, MONEY, AT_MOST, NUMBERS, PEOPLE, TIMES.map(([, words]) => words), CHEAP, FREE, CENTRE]
    .join()
    .match(/[a-z]+/g)
    ?.concat(
      ...LINKS,
      ...ASIDES,
      'cheapest',
      'cheaper',
      'things',
      'activities',
      'centre',
      'center',
      'watu',
    )
    .flatMap((word) => [word, word.replace(/(?<=...)s$/, '')]),
);

const pattern = (words: string, flags = '') =>
  new RegExp(`(?<!\\S)(?:${words.replace(/\n */g, '')})(?!\\S)`, flags);

export const FILLER_PATTERN = pattern(`${FILLERS}|${[...LINKS].join('|')}`, 'g');

export const CENTRE_PATTERN = pattern(`(?:(?:in|at|near|around) )?(?:the )?(?:${CENTRE})`);

const shillingsOf = (amount = '') => parseInt(amount) * (amount.endsWith('k') ? 1000 : 1);

type Found = Partial<Record<string, string>>;
export type Kind = Understood['parts'][number]['kind'];
type Rule = [kind: Exclude<Kind, 'area'>, RegExp, (found: Found) => unknown];

const price = ({ amount }: Found) => shillingsOf(amount);
const barePrice = (found: Found) => (price(found) >= LEAST_BARE_PRICE ? price(found) : undefined);
const size = (found: Found) =>
  NUMBERS.findIndex((names) => names.includes(found['size'] ?? '')) + 1;

/** The first rule of each kind that gives a value wins. */
export const RULES: Rule[] = [
  ['maxPrice', pattern(`(?:${AT_MOST}) ${AMOUNT}${NOT_MONEY}`), barePrice],
  ['maxPrice', pattern(`${AMOUNT} (?:or less|and (?:below|under)|max|budget)`), barePrice],
  [
    'maxPrice',
    pattern(`(?:(?:${AT_MOST}) )?(?=${MONEY} ?\\d|\\d+k? ?${MONEY}(?!\\S))${AMOUNT}`),
    price,
  ],
  [
    'maxPrice',
    pattern(`(?:for|at|around|about|with|ya|za|na|kwa) ${AMOUNT}${NOT_MONEY}`),
    barePrice,
  ],
  ['maxPrice', pattern('(?<=[a-z] )(?<amount>\\d+[05]0)$'), price],
  ['maxPrice', pattern(FREE), () => 0],
  [
    'participants',
    pattern(`(?:for (?:a )?)?(?:group|party|table) of ${SIZE}(?: ${PEOPLE})?`),
    size,
  ],
  ['participants', pattern(`(?:for )?${SIZE} ${PEOPLE}`), size],
  ['participants', pattern(`(?:for|(?:kwa |ya )?(?:watu|mtu)|kwa) ${SIZE}${NOT_PEOPLE}`), size],
  ...TIMES.map(([when, words]): Rule => ['when', pattern(words), () => when]),
  ['isCheapFirst', pattern(CHEAP), () => true],
];

/** Writes amounts so that each stays one word once punctuation is gone. */
export const tidyAmounts = (keyword: string) =>
  keyword
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/(?<=(?<![\d.])\d{1,2}) (?=[05]00(?!\d))/g, '')
    .replace(/\b(\d+\.\d+)k\b/gi, (_, thousands) => String(Math.round(thousands * 1000)))
    .replace(/(?<=\d\d)\.\d\d?\b/g, '')
    .replace(/(?<=\d) ?\/[=-]/g, ' bob')
    .replace(/[<≤]=?(?= ?\d)/g, ' under ');
