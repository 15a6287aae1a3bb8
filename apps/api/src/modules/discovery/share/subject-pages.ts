import {
  type BusinessUpdate,
  dealSaving,
  formatDay,
  formatPrice,
  formatPricePerPerson,
  newsMessagesFor,
  paths,
} from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import { type BusinessRow, dealCover, toBusiness } from '../../catalogue';
import type { DealRow } from '../deals/deal-cards';
import { excerpt, markup } from './markup';
import { publicPage } from './page-frame';
import { smallPrint } from './small-print';

function priceLine(say: Words, { pricePerParticipant, participants, soldOut }: DealRow) {
  if (soldOut) return say.share.soldOut;
  const price = formatPrice(pricePerParticipant, say.language);
  return participants > 1 ? say.share.groupPrice(price, participants) : price;
}

function productData(deal: DealRow) {
  return {
    '@type': 'Product',
    name: deal.headline,
    description: excerpt(deal.description, 300) || undefined,
    category: deal.category,
    offers: {
      '@type': 'Offer',
      // What one shopper can pay: the group's price needs other people.
      price: deal.price,
      priceCurrency: 'KES',
      availability: `https://schema.org/${deal.hasEnded ? 'Discontinued' : deal.soldOut ? 'SoldOut' : 'InStock'}`,
      validThrough: deal.endsAt?.toISOString(),
      seller: {
        '@type': 'LocalBusiness',
        name: deal.businessName,
        address: deal.city || undefined,
      },
    },
  };
}

function offer(say: Words, deal: DealRow) {
  const saving = dealSaving({ ...deal, pricePerParticipants: deal.pricePerParticipant });
  return markup`<p class="price"><b>${formatPricePerPerson(deal.pricePerParticipant, deal.participants > 1, say.language)}</b>
    ${saving && markup`<s>${formatPrice(saving.fromPrice)}</s>`}
    ${saving && saving.percent > 0 && markup`<span class="hot">${say.share.saving(saving.percent)}</span>`}</p>
    ${deal.participants > 1 && markup`<p>${say.share.groupTerms(deal.participants, formatPrice(deal.price, say.language))}</p>`}
    ${deal.endsAt && markup`<p class="soft">${say.share.until(formatDay(deal.endsAt.toISOString(), say.language))}</p>`}
    ${smallPrint(say, deal)}
    <a class="go" href="${paths.deal(deal.id)}">${say.share.openDeal}</a>`;
}

const goneNotice = (say: Words, cause: string) => markup`<p class="hot">${cause}</p>
  <a class="go" href="${paths.home}">${say.share.seeOthers}</a>`;

export function dealPage(
  say: Words,
  origin: string,
  deal: DealRow,
  { isDemo, removedAt }: BusinessRow,
) {
  const { headline, businessName, city, description } = deal;
  const gone = deal.hasEnded ? say.share.hasEnded : deal.soldOut && say.share.soldOut;
  const business = !removedAt
    ? markup`<a href="${paths.sharedBusiness(deal.businessId)}">${businessName}</a>`
    : businessName;

  return publicPage(say, {
    url: origin + paths.sharedDeal(deal.id),
    title: headline,
    summary: [gone || priceLine(say, deal), businessName, description].filter(Boolean).join(' · '),
    data: productData(deal),
    isDemo,
    body: markup`<article class="card wide">
      ${dealPicture(deal, '(min-width: 800px) 520px, 240px')}
      <div>
      <p class="soft"><b>${business}</b>${city && ` · ${city}`}</p>
      <h1>${headline}</h1>
      ${gone ? goneNotice(say, gone) : offer(say, deal)}
      ${description && markup`<p class="text">${excerpt(description, 1500)}</p>`}
      </div>
    </article>`,
  });
}

function dealPicture(deal: DealRow, sizes: string) {
  const { url, srcset } = dealCover('', deal);
  return markup`<img src="${url}" alt=""${srcset && markup` srcset="${srcset}" sizes="${sizes}"`}>`;
}

const MAX_SPANS = 28;

const businessData = ({ name, city, address, latitude, longitude, serviceHours }: BusinessRow) => ({
  '@type': 'LocalBusiness',
  name,
  address: {
    '@type': 'PostalAddress',
    streetAddress: address || undefined,
    addressLocality: city || undefined,
    addressCountry: 'KE',
  },
  geo: { '@type': 'GeoCoordinates', latitude, longitude },
  openingHours: serviceHours
    .filter(({ isClosed }) => !isClosed)
    .slice(0, MAX_SPANS)
    .map(({ day, startTime, endTime }) => `${day.slice(0, 2)} ${startTime}-${endTime}`),
});

const dealCard = (
  say: Words,
  deal: DealRow,
) => markup`<li><a class="card" href="${paths.sharedDeal(deal.id)}">
  ${dealPicture(deal, '160px')}
  <div><span>${excerpt(deal.headline, 100)}</span><b>${priceLine(say, deal)}</b></div>
  </a></li>`;

function businessCover(business: BusinessRow) {
  const { cover, coverSrcset } = toBusiness('', business);
  const sizes = '(min-width: 800px) 1000px, 210px';
  return (
    cover &&
    markup`<img class="cover" src="${cover}" alt="" srcset="${coverSrcset}" sizes="${sizes}">`
  );
}

function whereabouts({ address, city, landmark }: BusinessRow) {
  const lines = [[address, city].filter(Boolean).join(', '), landmark].filter(Boolean);
  return lines.length > 0 && markup`<p class="soft text">${lines.join('\n')}</p>`;
}

export const businessPage = (
  say: Words,
  origin: string,
  business: BusinessRow,
  deals: DealRow[],
  news?: BusinessUpdate,
) =>
  publicPage(say, {
    url: origin + paths.sharedBusiness(business.id),
    title: business.name,
    summary:
      [business.city, ...deals.map(({ headline }) => headline)].filter(Boolean).join(' · ') ||
      say.share.noDeals,
    data: businessData(business),
    isDemo: business.isDemo,
    body: markup`<article class="card">${businessCover(business)}<div>
      <h1>${business.name}</h1>
      ${whereabouts(business)}
      <a class="go" href="${paths.business(business.id)}">${say.share.openBusiness}</a>
      </div></article>
      ${
        news &&
        markup`<h2>${newsMessagesFor(say.language).updates}</h2>
      <p class="soft">${formatDay(news.createdAt, say.language)}</p><p class="text">${excerpt(news.text, 600)}</p>`
      }
      <h2>${say.share.deals}</h2>
      ${deals.length ? markup`<ul>${deals.map((deal) => dealCard(say, deal))}</ul>` : markup`<p class="soft">${say.share.noDeals}</p>`}`,
  });
