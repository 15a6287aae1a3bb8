import { paths, serverMessages } from '@synchronia/domain';
import type { DealRow } from '../deals/deals.repository';
import { priceLine } from './deal-page';
import { dealPicture } from './deal-picture';
import { excerpt } from './excerpt';
import { markup } from './markup';
import { publicPage } from './page-frame';
import type { BusinessRow } from './share.repository';

const text = serverMessages.share;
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

const dealCard = (deal: DealRow) => markup`<li><a class="card" href="${paths.sharedDeal(deal.id)}">
  ${dealPicture(deal, '160px')}
  <div><span>${excerpt(deal.headline, 100)}</span><b>${priceLine(deal)}</b></div>
  </a></li>`;

export const businessPage = (origin: string, business: BusinessRow, deals: DealRow[]) =>
  publicPage({
    url: origin + paths.sharedBusiness(business.id),
    title: business.name,
    summary:
      [business.city, ...deals.map(({ headline }) => headline)].filter(Boolean).join(' · ') ||
      text.noDeals,
    data: structuredData(business),
    isDemo: business.isDemo,
    body: markup`<article class="card"><div>
      <h1>${business.name}</h1>
      ${business.city && markup`<p class="soft">${business.city}</p>`}
      <a class="go" href="${paths.business(business.id)}">${text.openBusiness}</a>
      </div></article>
      <h2>${text.deals}</h2>
      ${deals.length ? markup`<ul>${deals.map(dealCard)}</ul>` : markup`<p class="soft">${text.noDeals}</p>`}`,
  });
