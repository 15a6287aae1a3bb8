import { BackButton } from '@synchronia/design';
import { paths, RATINGS } from '@synchronia/domain';
import { BusinessDeals, BusinessProfile, BusinessReviews, BusinessUpdates } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useFiltersInUrl, useUrlValue } from '../app/url-state';

export default function BusinessPage() {
  const { id = '' } = useParams();
  const filterControls = useFiltersInUrl();
  const [tab, setTab] = useUrlValue('tab');
  const [ratingText, setRating] = useUrlValue('rating');
  const rating = RATINGS.find((value) => String(value) === ratingText) ?? 0;

  return (
    <>
      <BackButton otherwiseTo={paths.home} />
      <BusinessProfile
        businessId={id}
        tab={tab === 'reviews' ? 'reviews' : 'business'}
        onTab={setTab}
        reviews={
          <BusinessReviews
            businessId={id}
            rating={rating}
            onRating={(value) => setRating(value ? String(value) : '')}
          />
        }
        deals={
          <div>
            <BusinessUpdates businessId={id} />
            <BusinessDeals businessId={id} {...filterControls} />
          </div>
        }
      />
    </>
  );
}
