// A script of its own, which asks for the first screen's data while the app's code is on its way.
import '@synchronia/browser/older-browsers';
import { deviceLanguage } from '@synchronia/browser';
import {
  type AnswerOf,
  arrivesWeakestFirst,
  type Coordinates,
  FALLBACK_COORDINATES,
  feedQuery,
  getConfig,
  getSession,
  httpRequest,
  listNearbyDeals,
  paths,
  readFilters,
  roundPosition,
} from '@synchronia/domain';
import { preloadCover } from '@synchronia/ui';

const answers: Window['earlyAnswers'] = new Map();
window.earlyAnswers = answers;

function ask(url: string) {
  const answer = fetch(url, { headers: { 'accept-language': deviceLanguage() } }).then(
    (response) => (response.ok ? response : undefined),
    () => undefined,
  );
  answers?.set(url, answer);
  return answer;
}

const stored = (key: string): Partial<Coordinates> | null =>
  JSON.parse(localStorage.getItem(key) ?? 'null');

/** A wrong guess at the feed's address costs one request, whose answer nobody takes. */
async function askForFeed() {
  const account = stored('userData');
  // With Firebase, a call needs a token that only its SDK can give.
  if (!account || Object.keys(localStorage).some((key) => key.startsWith('firebase:'))) return;
  const { latitude, longitude } = stored('chosenArea') ?? stored('lastPosition') ?? account;
  const isKnown = typeof latitude === 'number' && typeof longitude === 'number';
  const search = new URLSearchParams(location.search);
  const filters = readFilters((name) => search.get(name));
  const params = {
    distance: filters.distanceMetres,
    ...(isKnown ? roundPosition({ latitude, longitude }) : FALLBACK_COORDINATES),
  };
  const query = { ...feedQuery(filters), page: 1 };
  const response = await ask(httpRequest(listNearbyDeals, { params, query }).url);
  const page: AnswerOf<typeof listNearbyDeals> | undefined = await response?.clone().json();
  const first = page?.deals.at(arrivesWeakestFirst(filters) ? -1 : 0);
  if (first) preloadCover(first);
}

void ask(getSession.path);
// Blocked or corrupt storage only means no head start.
if (location.pathname === paths.home) askForFeed().catch(() => undefined);
void ask(getConfig.path);
