import { mdiMapMarkerOutline, mdiStorefrontOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Icon, Link, OutsideButton, SectionHeading, useOfferPaths } from '@synchronia/design';
import { type Deal, mapsLink, termsMessagesFor } from '@synchronia/domain';
import {
  useBusiness,
  useFirstReviews,
  useMessages,
  useReviewStats,
} from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { BusinessAddress, ServiceHoursList } from '../businesses/business-info';
import { PlaceMap } from '../map/place-map';
import { ReviewCard } from '../reviews/review-card';
import { ReviewSummary } from '../reviews/review-summary';

// What a deal's page says of its business. The deal is whole without it, as it is offline, so
// what does not load is left out.

const stack = { display: 'grid', gridTemplateColumns: '100%', gap: 1.5, alignContent: 'start' };
const ruled = { pt: 3, borderTop: 1, borderColor: 'divider' };
const halves = {
  display: 'grid',
  gap: 3,
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(280px, 100%), 1fr))',
};

export function DealSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box component="section" sx={stack}>
      <SectionHeading>{title}</SectionHeading>
      {children}
    </Box>
  );
}

/** Where the business is, and when it is open. */
export function DealPlace({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const paths = useOfferPaths();
  const business = useBusiness(deal.bsnId).data;
  return (
    <Box sx={{ ...ruled, ...halves }}>
      <DealSection title={termsMessagesFor(messages.general.language).where}>
        <PlaceMap position={deal.dealLocationCoordinates} />
        {business && <BusinessAddress business={business} />}
        <Box
          sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& a': { flex: '1 0 auto', px: 1.5 } }}
        >
          <OutsideButton href={mapsLink(deal.dealLocationCoordinates)} icon={mdiMapMarkerOutline}>
            {messages.businesses.directions}
          </OutsideButton>
          <Button
            variant="outlined"
            component={Link}
            to={paths.business(deal.bsnId)}
            startIcon={<Icon path={mdiStorefrontOutline} size={20} />}
          >
            {messages.deals.seeBusiness}
          </Button>
        </Box>
      </DealSection>
      {business && !business.isRemoved && <ServiceHoursList hours={business.serviceHours} />}
    </Box>
  );
}

/** The business's rating and first reviews. It asks for nothing where there are none. */
export const DealReviews = ({ deal }: { deal: Deal }) =>
  !!deal.reviewCount && <FirstReviews businessId={deal.bsnId} />;

function FirstReviews({ businessId }: { businessId: string }) {
  const messages = useMessages();
  const stats = useReviewStats(businessId).data;
  const reviews = useFirstReviews(businessId);
  const paths = useOfferPaths();
  if (!stats) return null;
  return (
    <Box sx={ruled}>
      <DealSection title={messages.businesses.tabs.reviews}>
        <Box sx={{ maxWidth: 420 }}>
          <ReviewSummary stats={stats} />
        </Box>
        <Box sx={{ ...halves, rowGap: 2 }}>
          {reviews.map((review) => (
            <ReviewCard key={review._id} review={review} />
          ))}
        </Box>
        <Button
          variant="outlined"
          component={Link}
          to={`${paths.business(businessId)}?tab=reviews`}
          sx={{ justifySelf: 'start' }}
        >
          {termsMessagesFor(messages.general.language).allReviews}
        </Button>
      </DealSection>
    </Box>
  );
}
