import {
  type Business,
  businessPosition,
  type Deal,
  formatPrice,
  type Group,
  meetTimeText,
  paths,
} from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import { excerpt, jsonLd, markup } from './markup';
import { PREVIEW_SIZE, previewUrl } from './previews';

// What a search engine and a chat app read of a page. They run no script.

interface Subject {
  title: string;
  summary: string;
  url: string;
  image: string;
  /** What schema.org says of it. Without it the page is not meant for an index. */
  data?: object;
}

function head(say: Words, { url, image, data, ...subject }: Subject) {
  const { siteName, slogan } = say.share;
  const title = excerpt(subject.title, 150);
  const description = excerpt(subject.summary.replace(/\s+/g, ' '), 200);
  const openGraph = {
    ...{ type: 'website', site_name: siteName, url, title, description, image },
    'image:type': 'image/jpeg',
    'image:width': PREVIEW_SIZE.width,
    'image:height': PREVIEW_SIZE.height,
  };
  const forIndex = data
    ? markup`<link rel="canonical" href="${url}">${jsonLd({ '@context': 'https://schema.org', ...data, url, image })}`
    : markup`<meta name="robots" content="noindex">`;
  return String(markup`<title>${title === slogan ? title : `${title} · ${siteName}`}</title>
    <meta name="description" content="${description}">
    ${Object.entries(openGraph).map(([name, value]) => markup`<meta property="og:${name}" content="${value}">`)}
    <meta name="twitter:card" content="summary_large_image">${forIndex}`);
}

const listed = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(' · ');

export const siteHead = (say: Words, origin: string) =>
  head(say, {
    title: say.share.slogan,
    summary: say.share.pitch,
    url: origin + paths.landing,
    image: previewUrl(origin),
    data: { '@type': 'WebSite', name: say.share.siteName },
  });

/** A search's results are given as no `deals`, and stay out of an index. */
export const areaHead = (say: Words, origin: string, path: string, title: string, deals?: Deal[]) =>
  head(say, {
    title,
    summary: listed(...(deals ?? []).map(({ adTitle }) => adTitle)) || say.share.pitch,
    url: origin + path,
    image: previewUrl(origin),
    data: deals?.length
      ? {
          '@type': 'ItemList',
          name: title,
          itemListElement: deals.map(({ _id }, index) => ({
            '@type': 'ListItem',
            position: index + 1,
            url: origin + paths.sharedDeal(_id),
          })),
        }
      : undefined,
  });

function priceLine(
  say: Words,
  { pricePerParticipants, noOfParticipants, hasEnded, soldOut }: Deal,
) {
  if (hasEnded || soldOut) return hasEnded ? say.app.deals.hasEnded : say.app.deals.soldOut;
  const price = formatPrice(pricePerParticipants, say.language);
  return noOfParticipants > 1 ? say.share.groupPrice(price, noOfParticipants) : price;
}

export function dealHead(say: Words, origin: string, deal: Deal) {
  const url = origin + paths.sharedDeal(deal._id);
  const availability = deal.hasEnded ? 'Discontinued' : deal.soldOut ? 'SoldOut' : 'InStock';
  return head(say, {
    title: deal.adTitle,
    summary: listed(priceLine(say, deal), deal.title, deal.dealDescription),
    ...{ url, image: previewUrl(url) },
    data: {
      '@type': 'Product',
      name: deal.adTitle,
      description: excerpt(deal.dealDescription, 300) || undefined,
      category: deal.category,
      offers: {
        '@type': 'Offer',
        // What one shopper can pay: the group's price needs other people.
        price: deal.price,
        priceCurrency: 'KES',
        availability: `https://schema.org/${availability}`,
        validThrough: deal.endsAt ?? undefined,
        seller: {
          '@type': 'LocalBusiness',
          name: deal.title,
          address: deal.dealLocation || undefined,
        },
      },
    },
  });
}

const MAX_SPANS = 28;

export function businessHead(say: Words, origin: string, business: Business, deals: Deal[]) {
  const url = origin + paths.sharedBusiness(business._id);
  return head(say, {
    title: business.title,
    summary: listed(business.City, ...deals.map(({ adTitle }) => adTitle)) || say.share.noDeals,
    ...{ url, image: previewUrl(url) },
    data: {
      '@type': 'LocalBusiness',
      name: business.title,
      address: {
        '@type': 'PostalAddress',
        streetAddress: business.address || undefined,
        addressLocality: business.City || undefined,
        addressCountry: 'KE',
      },
      geo: { '@type': 'GeoCoordinates', ...businessPosition(business) },
      openingHours: business.serviceHours
        .filter(({ isClosed }) => !isClosed)
        .slice(0, MAX_SPANS)
        .map(({ day, startTime, endTime }) => `${day.slice(0, 2)} ${startTime}-${endTime}`),
    },
  });
}

export function invitationHead(say: Words, origin: string, group: Group, hasDealPage: boolean) {
  const { status, price, seats, seatsTaken, meetAt } = group;
  const terms = listed(
    say.share.groupPrice(formatPrice(price, say.language), seats),
    // With its date, since a chat keeps a preview for good.
    !!meetAt && meetTimeText(meetAt, say.language),
    say.share.seatsLeft(seats - seatsTaken),
  );
  return head(say, {
    title: say.share.invitation(group.headline),
    summary: listed(status === 'open' ? terms : say.share.groupClosed, group.businessName),
    url: origin + paths.invitation(group._id),
    image: previewUrl(origin + (hasDealPage ? paths.sharedDeal(group.dealId) : '')),
  });
}
