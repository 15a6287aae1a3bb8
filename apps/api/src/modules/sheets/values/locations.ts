import { unescape } from 'node:querystring';
import type { Coordinates } from '@synchronia/domain';
import { Fault, readDegrees } from '../../catalogue';

const MAX_LENGTH = 4000;
const NUMBER = String.raw`[-+]?\d{1,3}(?:\.\d+)?`;
const PAIR = String.raw`(?<lat>${NUMBER}),[ +]*(?<lng>${NUMBER})(?![\d.])`;

const LINK =
  /(?:https?:\/\/|\bgeo:|\bwaze:|\bwww\.|\bmaps\.|\bgoo\.gl|\bg\.(?:co|page)\/|\bgoogle\.)[^"]*/i;
const SHORT_LINK =
  /(?:^|\/\/)(?:maps\.app\.goo\.gl|goo\.gl|g\.page|g\.co|share\.google|maps\.apple|osm\.org\/go|(?:www\.|ul\.)?waze\.com\/ul\/h[^/]*|bit\.ly|tinyurl\.com)(?:\/|$)/i;
const MAP_LINK =
  /^geo:|^waze:|google\.[a-z.]+\/maps|maps\.(?:google|apple)\.|openstreetmap\.|osm\.org|waze\.com|bing\.com\/maps/i;

/** A pin goes before the middle of the screen, which may be streets away. */
const IN_LINK = [
  // A link keeps the places that were opened before. The last is the one that it shows.
  String.raw`^.*!3d(?<lat>${NUMBER})!4d(?<lng>${NUMBER})`,
  String.raw`^.*/dir/.*!1d(?<lng>${NUMBER})!2d(?<lat>${NUMBER})`,
  String.raw`[?&](?:destination|daddr|q|query|coordinate|to)=(?:loc:|ll\.|[^&@]*@)?[ +]*${PAIR}`,
  String.raw`[?&]mlat=(?<lat>${NUMBER})&mlon=(?<lng>${NUMBER})`,
  String.raw`/(?:place|search|dir(?:/[^/]*)?)/${PAIR}(?=/?$|/@|/data|/?\?)`,
  String.raw`[?&](?:ll|latlng)=${PAIR}`,
  String.raw`^geo:(?!0,0\b)${PAIR}`,
  String.raw`/embed\?.*!2d(?<lng>${NUMBER})!3d(?<lat>${NUMBER})`,
  // The middle of a route is at neither of its ends.
  String.raw`^(?!.*/dir/).*/@${PAIR}`,
  String.raw`#map=[\d.]+/(?<lat>${NUMBER})/(?<lng>${NUMBER})`,
  String.raw`[?&](?:center|cp)=(?<lat>${NUMBER})[,~](?<lng>${NUMBER})`,
].map((source) => new RegExp(source, 'i'));

const IN_TEXT = [
  String.raw`^(?:srid=4326;)?point ?z? ?\( ?(?<lng>${NUMBER}) (?<lat>${NUMBER})(?: [\d.]+)? ?\)$`,
  String.raw`\blat(?:itude)?['":= ]+(?<lat>${NUMBER})[^\d.].*?\b(?:lng|lon|long|longitude)['":= ]+(?<lng>${NUMBER})`,
  String.raw`\b(?:lng|lon|long|longitude)['":= ]+(?<lng>${NUMBER})[^\d.].*?\blat(?:itude)?['":= ]+(?<lat>${NUMBER})`,
].map((source) => new RegExp(source, 'i'));

const SEPARATORS = [/[;|/]/, /, /, /,/, /(?<=[NS])[ +]?(?=[\dE])/i, / (?=E)/i, / /];

const WHAT_TO_PASTE =
  'press and hold on the place in a map app, and paste the two numbers that it shows, such as -1.2841, 36.8233';
const shortLink = new Fault(
  `is a short link, which holds no position: open it and paste the long address from the browser, or ${WHAT_TO_PASTE}`,
);
const noPosition = new Fault(`holds no position: ${WHAT_TO_PASTE}`);

export const isMapLink = (text: string) => SHORT_LINK.test(text) || MAP_LINK.test(text);

/** A pasted pair, a point as databases write it, or a map link that holds one. No link is fetched. */
export function readLocation(cell: string): Coordinates | Fault {
  if (cell.length > MAX_LENGTH) return noPosition;
  const text = cell.replace(/\s+/g, ' ').trim();
  const link = LINK.exec(text)?.[0];
  if (!link) return firstMatch(IN_TEXT, text) ?? readPair(text) ?? noPosition;
  const decoded = unescape(link);
  const lettered = /(?:\/place\/|[?&]q=)(\d+°[^/&]+)/.exec(decoded)?.[1];
  return (
    firstMatch(IN_LINK.slice(0, 1), decoded) ??
    (lettered ? readPair(lettered) : undefined) ??
    firstMatch(IN_LINK, decoded.replaceAll('&amp;', '&')) ??
    (SHORT_LINK.test(link) ? shortLink : noPosition)
  );
}

function firstMatch(patterns: RegExp[], text: string) {
  for (const pattern of patterns) {
    const found = pattern.exec(text)?.groups;
    if (found) return { latitude: Number(found.lat), longitude: Number(found.lng) };
  }
  return undefined;
}

function readPair(typed: string): Coordinates | undefined {
  const text = typed.replace(/^[([@] ?| ?[)\]]$/g, '');
  for (const separator of SEPARATORS) {
    // A phone adds the height as a third number.
    const [first = '', second = '', height = '0', ...rest] = text.split(separator);
    if (rest.length || !/^ ?\d+(\.\d+)?$/.test(height)) continue;
    // Whole numbers are a house and a floor, or the halves of one number with a decimal comma.
    if (![first, second].every((part) => /\d[.,°º˚]/.test(part))) continue;
    const [a, b] = [readDegrees(first), readDegrees(second)];
    if (a instanceof Fault || b instanceof Fault) continue;
    const isLongitudeFirst = /[ew]/i.test(first) && /[ns]/i.test(second);
    return isLongitudeFirst ? { latitude: b, longitude: a } : { latitude: a, longitude: b };
  }
  return undefined;
}
