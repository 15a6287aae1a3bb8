import { readdirSync, readFileSync } from 'node:fs';
import { code, page, table } from './markdown';
import { constantIn, membersIn, ROOT } from './read-source';

const DOMAIN = 'libs/domain/src/';
const MB = 1024 * 1024;
const UNITS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** For each subject: what is limited, the file under `apps/api/src`, and its constant. */
// prettier-ignore
const SERVER_LIMITS = {
  'Rates, counted by each server': [
    ["Calls a minute for an account, a back-office device or a business's keys", 'platform/http/rate-limiter', 'PER_ACCOUNT_PER_MINUTE'],
    ['Calls a minute with no account, for an address', 'platform/http/rate-limiter', 'PER_ADDRESS_PER_MINUTE'],
    ['Files a minute for an address', 'platform/http/rate-limiter', 'FILES_PER_ADDRESS_PER_MINUTE'],
    ['Socket handshakes a minute for an address', 'platform/realtime/handshake-limit', 'PER_ADDRESS_PER_MINUTE'],
    ['Open sockets for a user', 'app/realtime/socket-sessions', 'MAX_SOCKETS_PER_USER'],
  ],
  'Attempts, counted in the database': [
    ['The window in which they are counted', 'modules/accounts/auth/attempts', 'WINDOW_MS'],
    ['Wrong passwords for an email from one browser or address; also its reset mails, and its confirmation mails', 'modules/accounts/auth/attempts', 'ATTEMPTS_ALLOWED'],
    ['Wrong passwords for an email from all unfamiliar addresses, before each is slowed', 'modules/accounts/auth/guess-limits', 'STRANGERS_BEFORE_SLOWING'],
    ['Wrong passwords from one slowed address', 'modules/accounts/auth/guess-limits', 'SLOWED_ATTEMPTS_ALLOWED'],
    ['Wrong passwords for an email from all unfamiliar addresses', 'modules/accounts/auth/guess-limits', 'STRANGERS_ALLOWED'],
    ['How long a browser or address stays familiar after signing in', 'modules/accounts/auth/guess-limits', 'FAMILIAR_SECONDS'],
    ["Links to get back in, for an owner's email", 'modules/partner/staff/invitations', 'RECOVERIES_ALLOWED'],
    ["Codes that confirm an owner's email", 'modules/partner/staff/own-details', 'CODES_ALLOWED'],
    ['Tries at such a code', 'modules/partner/staff/own-details', 'GUESSES_ALLOWED'],
    ["Unknown voucher codes for one device, or a business's keys", 'modules/redemption/till/find-by-code', 'MISSES_ALLOWED.device'],
    ['Unknown voucher codes for a business', 'modules/redemption/till/find-by-code', 'MISSES_ALLOWED.business'],
  ],
  'How long things are kept': [
    ["A shopper's session", 'modules/accounts/auth/identity', 'SESSION_SECONDS'],
    ['A reset link', 'modules/accounts/auth/account-mails', 'RESET_LINK_SECONDS'],
    ['A confirmation link', 'modules/accounts/auth/account-mails', 'CONFIRMATION_LINK_MS'],
    ['A notification', 'modules/notifications/notifications.routes', 'KEPT_MS'],
    ["A shopper's unsaved photo", 'modules/accounts/profile/profile-photos', 'KEPT_MS'],
    ["A business's unused upload", 'modules/catalogue/pictures/uploads', 'KEPT_MS'],
    ['Any other file that nothing names', 'modules/catalogue/pictures/remove-loose-files', 'KEPT_MS'],
    ['A public page in the cache', 'app/pages/page-cache', 'KEPT_SECONDS'],
    ["Firebase's word that a token is good", 'modules/accounts/auth/firebase-token-checks', 'KEPT_MS'],
  ],
  'Imports and backups': [
    ['A file, also once unzipped', 'modules/sheets/reading/limits', 'MAX_FILE_BYTES'],
    ['Rows', 'modules/sheets/reading/limits', 'MAX_ROWS'],
    ['Columns', 'modules/sheets/reading/limits', 'MAX_COLUMNS'],
    ['Characters in a row or a JSON entry', 'modules/sheets/reading/limits', 'MAX_ROW_LENGTH'],
    ['Levels of JSON', 'modules/sheets/reading/json-entries', 'MAX_DEPTH'],
    ['Rows of titles above the header', 'modules/sheets/reading/header/find-header', 'MAX_TITLE_ROWS'],
    ['Warnings listed', 'modules/catalogue/importing/row-notes', 'MAX_WARNINGS'],
    ['New businesses of a file that are compared for likely twins', 'modules/catalogue/importing/neighbours', 'MAX_NEW_REMEMBERED'],
    ['Pictures of a deal', 'modules/catalogue/rules', 'MAX_IMAGES'],
    ['Fetching an https picture', 'platform/files/fetch-picture', 'DEADLINE_MS'],
    ['Redirects on the way to it', 'platform/files/fetch-picture', 'MAX_REDIRECTS'],
    ['Tries at it', 'modules/catalogue/pictures/outside-pictures', 'MAX_ATTEMPTS'],
    ["Megabytes of a backup's manifest, or of one file in it", 'modules/operations/backup/open-archive', 'MAX_WHOLE_MB'],
  ],
  Others: [
    ['Words of a keyword that are searched for', 'modules/discovery/explore/reading/terms', 'MAX_TERMS'],
    ["Pixels along a stored profile photo's side", 'modules/accounts/profile/profile-photos', 'PHOTO_SIDE_PX'],
    ['Unsaved photos of a shopper', 'modules/accounts/profile/profile-photos', 'KEPT_PER_USER'],
    ['Deals and businesses in each `/sitemap.xml?part=N`', 'modules/discovery/share/sitemap', 'ADDRESSES_PER_PART'],
    ['Time for requests under way when a server stops', 'app/http/build-app', 'DRAIN_LIMIT_MS'],
  ],
};

/** A name carries its unit. */
function shown(name: string, value: number) {
  if (/bytes$/i.test(name)) return value >= MB ? `${value / MB} MB` : `${value / 1024} KB`;
  if (!/_(MS|SECONDS)$/.test(name)) return value.toLocaleString('en');
  const seconds = name.endsWith('_MS') ? value / 1000 : value;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0);
  return `${seconds / size} ${seconds === size ? unit.slice(0, -1) : unit}`;
}

function serverRow([what, path, constant]) {
  const [file, [name, member]] = [`apps/api/src/${path}.ts`, constant.split('.')];
  const value = member
    ? membersIn(file, name).find((found) => found.name === member).value
    : constantIn(file, name);
  return [what, shown(name, value)];
}

const domainRows = () =>
  readdirSync(new URL(DOMAIN, ROOT), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => {
      const text = readFileSync(new URL(DOMAIN + path, ROOT), 'utf8');
      const names = [...text.matchAll(/^export const (\w*[lL]imits) = /gm)];
      return names.map(([, name]) => [name, DOMAIN + path]);
    })
    .sort()
    .flatMap(([owner, file]) =>
      membersIn(file, owner).map(({ name, value, comment }) => [
        code(`${owner}.${name}`),
        shown(name, value),
        comment,
      ]),
    );

export const limitsPage = () =>
  page(
    'Limits',
    'A request past a limit gets a refusal that names it. Too high a rate gets 429 with `Retry-After`, and an IPv6 address counts by its /64.',
    ...Object.entries(SERVER_LIMITS).flatMap(([subject, limits]) => [
      `## ${subject}`,
      table(['What', 'Limit'], limits.map(serverRow)),
    ]),
    '## Shared with the apps',
    'These are constants of the domain library. A length is in characters.',
    table(['Name', 'Limit', 'Note'], domainRows()),
  );
