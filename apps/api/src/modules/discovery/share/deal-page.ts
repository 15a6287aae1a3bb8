import { dealSaving, formatDay, formatPrice, paths, serverMessages } from '@synchronia/domain';
import type { DealRow } from '../deals/deals.repository';
import { dealPicture } from './deal-picture';
import { excerpt } from './excerpt';
import { markup } from './markup';
import { publicPage } from './page-frame';
import type { BusinessRow } from './share.repository';

const text = serverMessages.share;

export function priceLine({ pricePerParticipant, participants, soldOut }: DealRow) {
  if (soldOut) return text.soldOut;
  const price = formatPrice(pricePerParticipant);
  return participants > 1 ? text.groupPrice(price, participants) : price;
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

function offer(deal: DealRow) {
  const saving = dealSaving({ ...deal, pricePerParticipants: deal.pricePerParticipant });
  return markup`<p class="price"><b>${formatPrice(deal.pricePerParticipant)}</b>
    ${saving && markup`<s>${formatPrice(saving.fromPrice)}</s>`}
    ${saving && saving.percent > 0 && markup`<span class="hot">${text.saving(saving.percent)}</span>`}</p>
    ${deal.participants > 1 && markup`<p>${text.groupTerms(deal.participants, formatPrice(deal.price))}</p>`}
    ${deal.endsAt && markup`<p class="soft">${text.until(formatDay(deal.endsAt.toISOString()))}</p>`}
    <a class="go" href="${paths.deal(deal.id)}">${text.openDeal}</a>`;
}

const goneNotice = (cause: string) => markup`<p class="hot">${cause}</p>
  <a class="go" href="${paths.home}">${text.seeOthers}</a>`;

export function dealPage(origin: string, deal: DealRow, { isDemo, removedAt }: BusinessRow) {
  const { headline, businessName, city, description } = deal;
  const gone = deal.hasEnded ? text.hasEnded : deal.soldOut && text.soldOut;
  const business = !removedAt
    ? markup`<a href="${paths.sharedBusiness(deal.businessId)}">${businessName}</a>`
    : businessName;

  return publicPage({
    url: origin + paths.sharedDeal(deal.id),
    title: headline,
    summary: [gone || priceLine(deal), businessName, description].filter(Boolean).join(' · '),
    data: structuredData(deal),
    isDemo,
    body: markup`<article class="card wide">
      ${dealPicture(deal, '(min-width: 800px) 520px, 240px')}
      <div>
      <p class="soft"><b>${business}</b>${city && ` · ${city}`}</p>
      <h1>${headline}</h1>
      ${gone ? goneNotice(gone) : offer(deal)}
      ${description && markup`<p class="text">${excerpt(description, 1500)}</p>`}
      </div>
    </article>`,
  });
}
