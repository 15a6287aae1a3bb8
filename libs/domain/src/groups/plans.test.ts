import { WEEKDAYS } from '../businesses/service-hours';
import { calendarFile } from './calendar-file';
import { closestTimeOfDay, meetingChoices } from './plan-rules';
import { meetTimeText } from './plan-time';

// A Monday, and 22:30 in Nairobi.
const now = new Date('2031-01-06T19:30:00Z');

test.each([
  ['2031-01-06T20:30:00Z', 'Today 11:30 pm', 'Leo 23:30'],
  ['2031-01-06T21:00:00Z', 'Tomorrow 12 am', 'Kesho 0:00'],
  ['2031-01-10T16:00:00Z', 'Friday 7 pm', 'Ijumaa 19:00'],
  ['2031-01-13T09:05:00Z', 'Monday 13 Jan, 12:05 pm', 'Jumatatu 13 Jan, 12:05'],
])('%s reads by Nairobi’s clock', (meetAt, english, swahili) => {
  expect([meetTimeText(meetAt, 'en', now), meetTimeText(meetAt, 'sw', now)]).toEqual([
    english,
    swahili,
  ]);
});

test('the choices keep to the hours, the deal’s life and the 14 days', () => {
  const valid = [{ day: WEEKDAYS[4], isClosed: false, startTime: '23:15', endTime: '00:30' }];
  const bounds = { now, startedAt: now, valid, notAfter: new Date('2031-01-17T20:20:00Z') };
  expect(meetingChoices(bounds)).toEqual([
    { day: '2031-01-10', times: ['2031-01-10T20:15:00.000Z', '2031-01-10T20:30:00.000Z'] },
    { day: '2031-01-11', times: ['2031-01-10T21:00:00.000Z'] },
    { day: '2031-01-17', times: ['2031-01-17T20:15:00.000Z'] },
  ]);
  const days = meetingChoices({ ...bounds, valid: [], notAfter: null });
  expect(days.at(-1).times.at(-1)).toBe('2031-01-20T19:30:00.000Z');
  expect(closestTimeOfDay(days[1].times, '2031-01-09T07:10:00Z')).toBe('2031-01-07T07:00:00.000Z');
});

describe('the calendar file', () => {
  const plan = {
    _id: 'abc',
    meetAt: '2031-01-10T16:00:00.000Z',
    moveCount: 2,
    price: 1500,
    headline: 'Quiz; chai, and a \\ too\r\nEND:VEVENT\u0007',
    businessName: 'Mama’s',
    place: { address: 'Ngong Road', latitude: -1.3, longitude: 1e-7 },
    note: 'Red cap',
    members: [{ username: 'Wanjiru' }],
  };
  const fileOf = (changes = {}) =>
    calendarFile({ ...plan, ...changes }, 'https://s.example', 'en', now);
  const linesOf = (file) => file.replaceAll('\r\n ', '').split('\r\n');

  test('gives the meeting in UTC, keeps text as text, and names nobody', () => {
    const lines = linesOf(fileOf());
    expect(lines).toEqual(
      expect.arrayContaining([
        'UID:group-abc@synchronia',
        'SEQUENCE:2',
        'DTSTAMP:20310106T193000Z',
        'DTSTART:20310110T160000Z',
        'DTEND:20310110T180000Z',
        String.raw`SUMMARY:Quiz\; chai\, and a \\ too\nEND:VEVENT  at Mama’s`,
        String.raw`LOCATION:Mama’s\, Ngong Road`,
        'GEO:-1.300000;0.000000',
        'TRIGGER:-PT2H',
      ]),
    );
    expect(lines.slice(-4)).toEqual(['END:VALARM', 'END:VEVENT', 'END:VCALENDAR', '']);
    expect(lines.join()).not.toMatch(/[\r\n]|Wanjiru|Red cap/);
    expect(fileOf({ meetAt: null })).toBeUndefined();
  });

  test.each(['a', 'é', '’', '🎉'])(
    'folds a run of %s at 75 octets, between characters',
    (letter) => {
      const headline = letter.repeat(250);
      const sent = Buffer.from(fileOf({ headline })).toString();
      const octets = sent.split('\r\n').map((line) => Buffer.byteLength(line));
      expect(Math.max(...octets)).toBeLessThanOrEqual(75);
      expect(linesOf(sent)).toContain(`SUMMARY:${headline} at Mama’s`);
    },
  );
});
