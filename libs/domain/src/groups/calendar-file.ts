import { formatPrice } from '../formatting/format-number';
import type { Language } from '../messages/languages';
import { planMessagesFor } from '../messages/plan-messages';
import { paths } from '../paths';
import type { Group } from './group';
import { planLimits } from './plan-rules';

const LINE_OCTETS = 75;

const asInstant = (ms: number) => new Date(ms).toISOString().replace(/[-:]|\.\d+/g, '');

const asText = (text: string) =>
  text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n|[\r\n\u2028\u2029]/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');

function octetsOf(character: string) {
  const point = character.codePointAt(0) ?? 0;
  return [0, 0x80, 0x800, 0x10000].filter((from) => point >= from).length;
}

/** Never within a character. The space that starts a continuation counts towards its length. */
function fold(line: string) {
  let folded = '';
  let octets = 0;
  for (const character of line) {
    if (octets + octetsOf(character) > LINE_OCTETS) {
      folded += '\r\n ';
      octets = 1;
    }
    folded += character;
    octets += octetsOf(character);
  }
  return `${folded}\r\n`;
}

/**
 * A plan as an iCalendar (RFC 5545) file, or undefined while it has no time. Calendars get shared,
 * so it holds no member and no note. `origin` is the web app's.
 */
export function calendarFile(group: Group, origin: string, language: Language, now: Date) {
  const { meetAt, place, businessName } = group;
  if (!meetAt || !place) return undefined;
  const words = planMessagesFor(language).calendar;
  const startMs = Date.parse(meetAt);
  const url = origin + paths.group(group._id);
  const summary = asText(words.summary(group.headline, businessName));
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Synchronia//Plans//EN',
    'BEGIN:VEVENT',
    `UID:group-${group._id}@synchronia`,
    `SEQUENCE:${group.moveCount ?? 0}`,
    `DTSTAMP:${asInstant(+now)}`,
    `DTSTART:${asInstant(startMs)}`,
    `DTEND:${asInstant(startMs + planLimits.meetingHours * 3_600_000)}`,
    `SUMMARY:${summary}`,
    `DESCRIPTION:${asText(`${words.description(formatPrice(group.price, language))}\n${url}`)}`,
    `LOCATION:${asText([businessName, place.address].filter(Boolean).join(', '))}`,
    `GEO:${place.latitude.toFixed(6)};${place.longitude.toFixed(6)}`,
    `URL:${url}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${summary}`,
    `TRIGGER:-PT${planLimits.reminderHours}H`,
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map(fold)
    .join('');
}
