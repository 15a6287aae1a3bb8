import { alertKeyword, saveSearchAlert, type SearchAlert } from '@synchronia/domain';
import type { Shopper } from '../../../platform/actor';
import { done, type Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { saveArea } from '../../social';
import { standingSearch } from '../explore/standing-search';

export function searchAlertRoutes(route: Route, services: Services) {
  route(saveSearchAlert, ({ actor, body }) => saveSearch(services, actor, body).then(done));
}

async function saveSearch(
  services: Services,
  actor: Shopper,
  { keyword: typed, ...given }: SearchAlert,
) {
  const keyword = alertKeyword(typed);
  if (!keyword) throw invalidInput({ keyword: (say) => say.nothingToWatch });
  const { query, area, maxPrice, participants } = await standingSearch(services, keyword, given);
  const circle = area && {
    latitude: area.latitude,
    longitude: area.longitude,
    distanceMetres: area.radiusMetres,
  };
  await saveArea(
    services,
    actor,
    { ...given, ...circle },
    { keyword, keywordQuery: query, keywordMaxPrice: maxPrice, keywordParticipants: participants },
  );
}
