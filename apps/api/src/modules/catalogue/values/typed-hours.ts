import { type Span, WEEKDAYS } from '@synchronia/domain';
import { Fault, plainTyping } from './typed-values';

// From hours as people type them to `opening_hours` syntax.

export const DAY_CODES = WEEKDAYS.map((day) => day.slice(0, 2).toLowerCase());
export const DAY = `(?:${DAY_CODES.join('|')}|ph)`;

const DAY_NAME =
  /\b(mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?(?![a-z])\.?/g;
const SWAHILI_DAYS = 'jumatatu jumanne jumatano alhamisi ijumaa jumamosi jumapili'.split(' ');
const SWAHILI_DAY = new RegExp(`\\b(${SWAHILI_DAYS.join('|')})\\b`, 'g');
const CLOCK = String.raw`(\d\d?)(?:[:.h]?([0-5]\d))?(?::00)? ?(am|pm)?(?: ?(?:hrs|h)\b)?`;
const TYPED_SPAN = new RegExp(String.raw`(?<![\d:.])${CLOCK}-${CLOCK}(?![\d:])`, 'g');
const TYPED_DAYS = `${DAY}(?:[-,]${DAY})*`;
const TIMES = String.raw`(?:off|\d[\d:-]+(?:,\d[\d:-]+)*)`;
const DAYS_LAST = new RegExp(`^(?:${TIMES} ${TYPED_DAYS}(?:[;, ]|$))+$`);

const WORDS: [RegExp, string][] = [
  [/[[\]{}"']/g, ' '],
  [/\bm ?- ?f\b/g, 'mo-fr'],
  [/\b(ma)?saa 24\b|\bsiku nzima\b|\b(round|around) the clock\b/g, 'all day'],
  [/\b24 ?(hours|hrs)[ ,]+7 days( a week)?/g, '24/7'],
  [/24 ?[/x] ?7|\b24 ?(hours|hrs?|h)\b( a day)?|\ball day\b|\balways open\b/g, '00:00-24:00'],
  [/\b(daily|every ?day|all week|7 days( a week)?|all days|kila siku|siku zote)\b/g, 'mo-su'],
  [/\b(week ?days?|siku za (wiki|kazi))\b/g, 'mo-fr'],
  [/\b(week ?ends?|wikendi|wikiendi)\b/g, 'sa-su'],
  [/\b(public )?holidays?\b|\bsikukuu\b/g, 'ph'],
  [/\b(12(:00)? ?)?(noon|midday)\b/g, '12pm'],
  [/\b(12(:00)? ?)?midnight\b/g, '12am'],
  [/(?<![a-z])([ap])\.? ?m\b\.?/g, '$1m'],
  [/\b(to|till?|until|through|thru|hadi|mpaka)\b|~/g, '-'],
  [/&|\b(and|or|na)\b|\//g, ','],
  [/[|•·]/g, ';'],
  [/\b(closed|imefungwa|tumefunga|tunafunga|hatufungui)\b/g, 'off'],
  [
    /\b(we are|opens?|opening|hours|from|on|wazi|tunafungua|kuanzia|kutoka)\b:?|[()]|(?<=[a-z]) *:/g,
    ' ',
  ],
  [/ +/g, ' '],
  [/ ?([-,;]) ?/g, '$1'],
  [/[,;]{2,}/g, ';'],
];

export const plainHours = (cell: string) => plainTyping(cell.replace(/[\r\n]+/g, ';'));

const respell = (text: string, words: [RegExp, string][]) =>
  words.reduce((sofar, [word, spelling]) => sofar.replace(word, spelling), text);

const VALID_WORDS: [RegExp, string][] = [
  [/\b(valid|only|strictly|pekee|every(?! ?day))\b/g, ' '],
  // After a Swahili day it means "only". Anywhere else it is Tuesday.
  [new RegExp(`(?<=${SWAHILI_DAYS.join('|')}) tu\\b`, 'g'), ' '],
  [/\b(any|all) days?(?= *(except|but|excl|apart|not|\d))|\bany day\b|\ball days\b/g, ' daily '],
  [/\bany ?time\b/g, 'all day'],
  [/\b(before|up to)\b/g, 'until'],
  [
    new RegExp(`(?<!(?:[\\dm]|noon|midday|hrs) *)\\b(?:until|till?) (?=\\d|noon|midday)`, 'g'),
    '00:00-',
  ],
  [
    /\b(?:after|from) (noon|midday|[\d:.]+ ?[ap]m|(?:0\d|1[3-9]|2[0-3])[:.]\d\d)(?: onwards)?(?= *(?:$|[;a-z]))(?! *(?:[ap]\.?m|hrs|h\b|to|till?|until|thr))/g,
    '$1-24:00 ',
  ],
];

/** Drops the filler of a voucher's hours, and gives "after 5pm" and "before noon" both ends. */
export const spellOutValidity = (plain: string) => respell(plain, VALID_WORDS);

/** Respells hours as people type them ("Mon to Fri 8am-5pm") in lower-case `opening_hours` syntax. */
export function respellHours(plain: string): string | Fault {
  const named = plain
    .replace(SWAHILI_DAY, (day) => DAY_CODES[SWAHILI_DAYS.indexOf(day)] ?? day)
    .replace(DAY_NAME, (day) => day.slice(0, 2));
  let fault: Fault | undefined;
  const text = respell(named, WORDS)
    .replace(TYPED_SPAN, (span, ...parts: (string | undefined)[]) => {
      const respelled = respellSpan(parts.slice(0, 3), parts.slice(3, 6));
      if (respelled) return span.endsWith(' ') ? `${respelled} ` : respelled;
      fault ??= new Fault((say) => say.unclearHalf(span.trim()));
      return span;
    })
    .replace(/^[ ;,]+|[ ;.,]+$/g, '');
  const inOrder = DAYS_LAST.test(text)
    ? text.replace(new RegExp(`(${TIMES}) (${TYPED_DAYS})`, 'g'), '$2 $1')
    : text.replace(new RegExp(`[;, ]off (${TYPED_DAYS})$`), (whole, days: string, at: number) =>
        // In "sa off su", it is not Sunday that is closed.
        whole.startsWith(' ') && !/\d/.test(text.charAt(at - 1))
          ? whole
          : `${whole.charAt(0).trim() || ';'}${days} off`,
      );
  return (
    fault ??
    inOrder
      .replace(new RegExp(`(?<=${DAY})[-,](?=\\d|off)`, 'g'), ' ')
      .replace(new RegExp(`(?<=^${DAY}.*(?:\\d|off)) (?=${DAY})`, 'g'), ';')
  );
}

type Clock = (string | undefined)[];

/** Undefined when either time could be in either half of the day. */
function respellSpan([hour = '', minute, half]: Clock, [endHour = '', endMinute, endHalf]: Clock) {
  const [from, to] = [Number(hour), Number(endHour)];
  if ((half && from > 12) || (endHalf && to > 12)) return undefined;
  const isFullClock = (digits: string) => digits.startsWith('0') || Number(digits) > 12;
  // "9-5pm" and "9am-5" can only run from morning to afternoon, but "8-11pm" may start in either.
  const crossesNoon = from % 12 > to % 12 && (half === 'am' || endHalf === 'pm');
  const isFromNoon = from === 12 && endHalf === 'pm' && to < 12;
  const isClear =
    half || endHalf
      ? crossesNoon ||
        isFromNoon ||
        ((half || isFullClock(hour)) && (endHalf || isFullClock(endHour)))
      : to > 12 || (endMinute && (endHour.length === 2 || from > 12));
  if (!isClear) return undefined;

  const impliedEndHalf = crossesNoon && !isFullClock(endHour) ? 'pm' : undefined;
  const startTime = clock(from, minute, half);
  const endTime = clock(to, endMinute, endHalf ?? impliedEndHalf);
  return endHalf ? spanText({ startTime, endTime }) : `${startTime}-${endTime}`;
}

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** No night is likely to be longer. */
const LONGEST_NIGHT_MINUTES = 16 * 60;

/** Whether its end, read as the next morning, was more likely meant as this afternoon: 08:00-05:00. */
export function mayEndInAfternoon({ startTime, endTime }: Span) {
  if (endTime < '01:00' || endTime >= '12:00' || endTime > startTime) return false;
  const minutes = minutesOf(endTime) + 24 * 60 - minutesOf(startTime);
  return startTime < '10:00' || minutes > LONGEST_NIGHT_MINUTES;
}

/** Such a night counts on past midnight, as 08:00-29:00, so that it is read back as one. */
export function spanText(span: Span) {
  const { startTime, endTime } = span;
  const end = mayEndInAfternoon(span) ? endTime.replace(/\d+/, (hour) => `${+hour + 24}`) : endTime;
  return `${startTime}-${end}`;
}

function clock(hour: number, minute = '00', half?: string) {
  const hours = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  return `${String(hours).padStart(2, '0')}:${minute}`;
}
