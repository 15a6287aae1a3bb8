import { dealSaving, formatDay, formatPrice, paths } from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import { type BusinessRow, dealCover } from '../../catalogue';
import type { DealRow } from '../deals/deal-cards';
import { excerpt, markup } from './markup';
import { publicPage } from './page-frame';

export function priceLine(say: Words, { pricePerParticipant, participants, soldOut }: DealRow) {
  if (soldOut) return say.share.soldOut;
  const price = formatPrice(pricePerParticipant);
  return participants > 1 ? say.share.groupPrice(price, participants) : price;
}

function structuredData(deal: DealRow) {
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
  return markup`<p class="price"><b>${formatPrice(deal.pricePerParticipant)}</b>
    ${saving && markup`<s>${formatPrice(saving.fromPrice)}</s>`}
    ${saving && saving.percent > 0 && markup`<span class="hot">${say.share.saving(saving.percent)}</span>`}</p>
    ${deal.participants > 1 && markup`<p>${say.share.groupTerms(deal.participants, formatPrice(deal.price))}</p>`}
    ${deal.endsAt && markup`<p class="soft">${say.share.until(formatDay(deal.endsAt.toISOString(), say.language))}</p>`}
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
    data: structuredData(deal),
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

export function dealPicture(deal: DealRow, sizes: string) {
  const { url, srcset } = dealCover('', deal);
  return markup`<img src="${url}" alt=""${srcset && markup` srcset="${srcset}" sizes="${sizes}"`}>`;
}
