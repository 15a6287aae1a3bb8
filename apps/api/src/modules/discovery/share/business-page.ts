import { paths } from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import type { BusinessRow } from '../../catalogue';
import type { DealRow } from '../deals/deal-cards';
import { dealPicture, priceLine } from './deal-page';
import { excerpt, markup } from './markup';
import { publicPage } from './page-frame';

const MAX_SPANS = 28;

const structuredData = ({ name, city, latitude, longitude, serviceHours }: BusinessRow) => ({
  '@type': 'LocalBusiness',
  name,
  address: { '@type': 'PostalAddress', addressLocality: city || undefined, addressCountry: 'KE' },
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

export const businessPage = (say: Words, origin: string, business: BusinessRow, deals: DealRow[]) =>
  publicPage(say, {
    url: origin + paths.sharedBusiness(business.id),
    title: business.name,
    summary:
      [business.city, ...deals.map(({ headline }) => headline)].filter(Boolean).join(' · ') ||
      say.share.noDeals,
    data: structuredData(business),
    isDemo: business.isDemo,
    body: markup`<article class="card"><div>
      <h1>${business.name}</h1>
      ${business.city && markup`<p class="soft">${business.city}</p>`}
      <a class="go" href="${paths.business(business.id)}">${say.share.openBusiness}</a>
      </div></article>
      <h2>${say.share.deals}</h2>
      ${deals.length ? markup`<ul>${deals.map((deal) => dealCard(say, deal))}</ul>` : markup`<p class="soft">${say.share.noDeals}</p>`}`,
  });
