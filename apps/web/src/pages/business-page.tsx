import { paths, RATINGS } from '@synchronia/domain';
import { BackButton, BusinessDeals, BusinessProfile, BusinessReviews } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useFiltersInUrl } from '../app/use-filters-in-url';
import { useUrlValue } from '../app/use-url-value';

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
        deals={<BusinessDeals businessId={id} {...filterControls} />}
      />
    </>
  );
}
