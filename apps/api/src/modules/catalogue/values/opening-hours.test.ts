import { hoursText, readGivenHours, readValidHours } from './opening-hours';

const ALL_DAY = '00:00-24:00';
const open = (day, startTime, endTime) => ({ day, isClosed: false, startTime, endTime });

test.each([
  ['Saturdays only', `Sa ${ALL_DAY}`],
  ['Only on Saturday.', `Sa ${ALL_DAY}`],
  ['Valid every Tuesday & Thursday', `Tu,Th ${ALL_DAY}`],
  ['weekends', `Sa-Su ${ALL_DAY}`],
  ['Sat/Sun', `Sa-Su ${ALL_DAY}`],
  ['Monday to Friday', `Mo-Fr ${ALL_DAY}`],
  ['Mon-Fri 2pm-5pm only', 'Mo-Fr 14:00-17:00'],
  ['Mon-Fri from 2pm to 5pm', 'Mo-Fr 14:00-17:00'],
  ['from 9am till 11am', 'Mo-Su 09:00-11:00'],
  ['9 till 11am', undefined],
  ['Weekdays after 5pm', 'Mo-Fr 17:00-24:00'],
  ['After 5pm on Fridays', 'Fr 17:00-24:00'],
  ['from 18:30', 'Mo-Su 18:30-24:00'],
  ['Mon-Sat before noon', 'Mo-Sa 00:00-12:00'],
  ['until 11am', 'Mo-Su 00:00-11:00'],
  ['Fridays 10pm-2am', 'Fr 22:00-02:00'],
  ['Wed; Sat 9am-1pm', `We ${ALL_DAY}; Sa 09:00-13:00`],
  ['Not on Sundays', `Mo-Sa ${ALL_DAY}`],
  ['Not valid on weekends', `Mo-Fr ${ALL_DAY}`],
  ['Every day except Monday', `Tu-Su ${ALL_DAY}`],
  ['Any day except Fri and Sat', `Mo-Th,Su ${ALL_DAY}`],
  ['Mon-Fri 9am-4pm, except Wednesdays', 'Mo-Tu,Th-Fr 09:00-16:00'],
  ['Mon, Tu', `Mo-Tu ${ALL_DAY}`],
  ['Tu 09:00-12:00', 'Tu 09:00-12:00'],
  ['Jumamosi pekee', `Sa ${ALL_DAY}`],
  ['Jumamosi tu', `Sa ${ALL_DAY}`],
  ['Jumatatu hadi Ijumaa', `Mo-Fr ${ALL_DAY}`],
  ['Kila siku isipokuwa Jumapili', `Mo-Sa ${ALL_DAY}`],
  ['lunch time', undefined],
  ['only', undefined],
  ['after 5', undefined],
  ['30 days', undefined],
  ['until 31/01/2031', undefined],
  ['First Saturday of the month', undefined],
  ['Every other Saturday', undefined],
  ['not after 5pm', undefined],
  ['Weekdays except public holidays', undefined],
])('valid hours typed as %j are %j', (typed, expected) => {
  const read = readValidHours(typed);
  expect(Array.isArray(read) ? hoursText(read) : undefined).toBe(expected);
  if (expected) expect(readValidHours(expected)).toEqual(read);
});

test('a list is stored as the whole week that its text gives', () => {
  const listed = [open('Friday', '18:00', '02:00'), open('Friday', '08:00', '12:00')];
  expect(readGivenHours('hours', listed)).toEqual(
    readGivenHours('hours', 'Fr 08:00-12:00,18:00-02:00'),
  );
});

test.each([
  [[open('Monday', '08:00', '13:00'), open('Monday', '12:00', '17:00')], 'overlap on Monday'],
  [[open('Monday', '8am', '17:00')], 'needs a start and an end'],
  [[open('Monday', '08:00', '25:00')], 'needs a start and an end'],
  [[open('Monday', '08:00', '17:00'), { day: 'Monday', isClosed: true }], 'both closed and open'],
])('a list that is no week is refused: %j', (listed, reason) => {
  expect(readGivenHours('hours', listed).reason).toContain(reason);
});
