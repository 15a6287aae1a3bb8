import { listExploreResults, wholeWeek } from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();

const week = (startTime, endTime, days) =>
  JSON.stringify(wholeWeek((day) => (!days || days.includes(day) ? [{ startTime, endTime }] : [])));

/** 3 January 2031 is a Friday. */
const at = (dayAndTime) => new Date(`2031-01-0${dayAndTime}+03:00`);

beforeAll(async () => {
  const kinds = {
    day: [{ serviceHours: week('08:00', '18:00') }],
    night: [{ serviceHours: week('20:00', '03:00', ['Friday']) }],
    unlisted: [{}],
    sundays: [
      { serviceHours: week('00:00', '24:00') },
      { valid: week('00:00', '24:00', ['Sunday']) },
    ],
    ending: [{ serviceHours: week('00:00', '24:00') }, { endsAt: at('3T23:59:59') }],
  };
  for (const [description, [business, deal]] of Object.entries(kinds)) {
    await addDeal(server.db, await addBusiness(server.db, business), {
      headline: 'Pilau',
      description,
      ...deal,
    });
  }
});

test.each([
  ['3T12:00', 'open now', ['day', 'ending']],
  ['3T12:00', 'tonight', ['ending', 'night', 'unlisted']],
  ['3T12:00', 'today', ['day', 'ending', 'night', 'unlisted']],
  ['3T12:00', 'tomorrow', ['day', 'unlisted']],
  ['3T12:00', 'this weekend', ['day', 'sundays', 'unlisted']],
  ['3T12:00', 'monday', ['day', 'unlisted']],
  ['3T18:30', 'today', ['ending', 'night', 'unlisted']],
  ['4T01:00', 'tonight', ['night', 'unlisted']],
  ['5T19:00', 'weekend', ['sundays', 'unlisted']],
])('on January %s, %j finds what can be used then', async (time, when, expected) => {
  server.advanceClock(at(time) - server.services.store.clock());
  const shopper = await addShopper(server);
  const { results } = (
    await shopper.call(listExploreResults, { query: { keyword: `pilau ${when}` } })
  ).body;
  expect(results.map(({ dealDescription }) => dealDescription).sort()).toEqual(expected);
});
