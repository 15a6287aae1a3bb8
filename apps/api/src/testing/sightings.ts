import {
  FALLBACK_COORDINATES,
  getPerson,
  listExploreResults,
  listNearbyPeople,
  listReviews,
} from '@synchronia/domain';

export const EVERY_PLACE = ['community', 'search', 'profile', 'reviews'];

/** The names of those answers that hold `id`. */
export async function answersWith(id, calls) {
  const answers = await Promise.all(Object.values(calls));
  return Object.keys(calls).filter((_, index) => JSON.stringify(answers[index].body).includes(id));
}

/** Where `viewer` can see a person who lives in Nairobi and has reviewed `business`. */
export const sightings = ({ call }, person, business) =>
  answersWith(person._id, {
    community: call(listNearbyPeople, {
      params: { distance: 'distance', ...FALLBACK_COORDINATES },
    }),
    search: call(listExploreResults, { query: { keyword: person.username } }),
    profile: call(getPerson, { params: { id: person._id } }),
    reviews: call(listReviews, { params: { id: business.id } }),
  });
