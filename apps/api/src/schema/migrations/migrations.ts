import { accounts } from './0001-accounts';
import { deals } from './0002-deals';
import { operations } from './0003-operations';
import { community } from './0004-community';
import { search } from './0005-search';
import { notifications } from './0006-notifications';
import { profile } from './0007-profile';
import { identity } from './0008-identity';
import { upkeep } from './0009-upkeep';
import { partnerKeys } from './0010-partner-keys';
import { groups } from './0011-groups';
import { safety } from './0012-safety';
import { alerts } from './0013-alerts';
import { language } from './0014-language';
import { mail } from './0015-mail';
import { feedIndexes } from './0016-feed-indexes';
import { mailboxes } from './0017-mailboxes';
import { promises } from './0018-promises';
import { accountSafety } from './0019-account-safety';
import { contactKeys } from './0020-contact-keys';
import { sheetsAndPictures } from './0021-sheets-and-pictures';
import { oneNotifier } from './0022-one-notifier';
import { importJournal } from './0023-import-journal';
import { staff } from './0024-staff';
import { dealTerms } from './0025-deal-terms';
import { till } from './0026-till';
import { operatorConsole } from './0027-console';
import { voice } from './0028-voice';
import { friends } from './0029-friends';
import { plans } from './0030-plans';
import { conversations } from './0031-conversations';
import { push } from './0032-push';
import { nearSearch } from './0033-near-search';
import { searchAlerts } from './0034-search-alerts';
import { twinsAndChoices } from './0035-twins-and-choices';
import { ratings } from './0036-ratings';
import { feedFilters } from './0037-feed-filters';
import { mapPieces } from './0038-map-pieces';
import { testRuns } from './0039-test-runs';

/** Forward only, in the order of their names. Never edit one that was released: add another. */
export const migrations: Record<string, string> = {
  '0001-accounts': accounts,
  '0002-deals': deals,
  '0003-operations': operations,
  '0004-community': community,
  '0005-search': search,
  '0006-notifications': notifications,
  '0007-profile': profile,
  '0008-identity': identity,
  '0009-upkeep': upkeep,
  '0010-partner-keys': partnerKeys,
  '0011-groups': groups,
  '0012-safety': safety,
  '0013-alerts': alerts,
  '0014-language': language,
  '0015-mail': mail,
  '0016-feed-indexes': feedIndexes,
  '0017-mailboxes': mailboxes,
  '0018-promises': promises,
  '0019-account-safety': accountSafety,
  '0020-contact-keys': contactKeys,
  '0021-sheets-and-pictures': sheetsAndPictures,
  '0022-one-notifier': oneNotifier,
  '0023-import-journal': importJournal,
  '0024-staff': staff,
  '0025-deal-terms': dealTerms,
  '0026-till': till,
  '0027-console': operatorConsole,
  '0028-voice': voice,
  '0029-friends': friends,
  '0030-plans': plans,
  '0031-conversations': conversations,
  '0032-push': push,
  '0033-near-search': nearSearch,
  '0034-search-alerts': searchAlerts,
  '0035-twins-and-choices': twinsAndChoices,
  '0036-ratings': ratings,
  '0037-feed-filters': feedFilters,
  '0038-map-pieces': mapPieces,
  '0039-test-runs': testRuns,
};
