import { formatNumber } from '../../../formatting/format-number';
import type { Weekday } from '../../../businesses/service-hours';

/** Why the catalogue cannot use a value. Those in lower case finish a sentence that `about` starts. */
export const faults = {
  about: (title: string, reason: string) => `${title} ${reason}`,
  aboutValue: (title: string, quoted: string, reason: string) => `${title} ${quoted} ${reason}`,
  missing: 'is missing',
  headlineMissing: 'the deal headline is missing',
  nameMissing: 'the business name is missing',
  tooLong: (max: number) => `is longer than ${formatNumber(max)} characters`,
  notText: 'holds a character that is not text',
  tooDear: 'is ten billion or more',
  partOfCent: 'has a part of a cent',
  tooMany: 'is more than a billion',
  tooManyPictures: (max: number) => `lists more than ${max} pictures`,
  notHttps: 'is not an https address',
  notYourPicture: 'is neither an https address nor one of your uploads of this kind',
  notUploaded: 'is not one of your uploads of this kind',
  notACategory: (categories: string) => `is not one of ${categories}`,
  shortened:
    'was shortened by a spreadsheet, and may have lost digits: format the column as text and type it again',

  outsideRegion: (position: string, regions: string) =>
    `${position} is outside the served region (${regions})`,
  looksSwapped: ': latitude and longitude look swapped',
  twin: (id: string, metres: number) => `the business ${id} has that name, within ${metres} m`,
  needsRef: (count: number) => `${count} deals have this headline, so the row needs a ref`,

  groupSize: (size: number, max: number) => `participants is ${size}, and must be 1 to ${max}`,
  groupNeedsPrice: 'a group deal needs a price per participant (price_per_participant)',
  priceNeedsGroup: (max: number) => `price_per_participant needs participants from 2 to ${max}`,
  groupCostsMore: 'is more than the price for one alone',
  regularCostsLess: 'is less than the price',
  startsAfterEnd: (starts: string, ends: string) =>
    `it starts on ${starts}, after it ends on ${ends}`,
  hasEnded: (ends: string) => `it ended on ${ends}, so shoppers will not see it`,
  neverValid: (starts: string, ends: string) =>
    `its valid hours never fall between ${starts} and ${ends}, so no voucher could be used`,
  noLongerValid: (ends: string) =>
    `its valid hours do not come again before it ends on ${ends}, so no voucher could be used`,

  notADay: 'is not a day such as 2031-01-31 or 31/01/2031',
  wrongWeekday: 'does not fall on that day of the week',
  monthFirst: 'has the month first, where the day must be',
  dayNumber: (day: string) => `is a spreadsheet's day number, and was read as ${day}`,
  hasTime: (day: string) => `has a time of day, and was read as the whole of ${day}`,
  firstNumberTaken: (number: string) => `holds more than one number, and ${number} was taken`,
  notMobile: 'is not a Kenyan mobile number',
  severalNumbers: 'holds more than one number',

  notWeekly: 'is not a weekly timetable such as "Mo-Fr 08:00-17:00; Sa 09:00-13:00"',
  notValidHours: 'is not days or hours such as "Saturdays only" or "Mon-Fri 2pm-5pm"',
  validHolidays: 'names public holidays, which the till does not know: put that in conditions',
  noValidTime: 'leaves no time at which a voucher can be used',
  dayTwice: (day: Weekday) => `gives ${day} twice: put ";" before a day whose hours differ`,
  overlapping: (day: Weekday) => `has times that overlap on ${day}`,
  closedAndOpen: (day: Weekday) => `has ${day} both closed and open`,
  notASpan: (day: Weekday) => `needs a start and an end such as 08:00 and 17:30 on ${day}`,
  tooManySpans: 'has too many different times',
  overADay: (span: string) => `has ${span}, which is over 24 hours`,
  noonOrMidnight: 'closes at 12:00, which may be noon or midnight',
  unclearHalf: (span: string) => `has ${span}, which may be morning or afternoon`,
  withoutHolidays: 'was read without its public holidays',
  throughTheNight: 'may end in the afternoon or run through the night (write 17:00, 5pm or 5am)',
};
