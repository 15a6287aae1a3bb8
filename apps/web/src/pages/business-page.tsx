import { BackButton } from '@synchronia/design';
import { paths, RATINGS } from '@synchronia/domain';
import { BusinessDeals, BusinessProfile, BusinessReviews, BusinessUpdates } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { PublicLayout } from '../app/public-layout';
import { useFiltersInUrl, usePageInUrl, useUrlValue } from '../app/url-state';

export default function BusinessPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.home} />
      <Business id={id} />
    </>
  );
}

export function PublicBusinessPage() {
  const { id = '' } = useParams();
  return (
    <PublicLayout appPath={paths.business(id)}>
      <Business id={id} />
    </PublicLayout>
  );
}

function Business({ id }: { id: string }) {
  const paging = usePageInUrl();
  const filterControls = useFiltersInUrl();
  const [tab, setTab] = useUrlValue('tab');
  const [ratingText, setRating] = useUrlValue('rating');
  const rating = RATINGS.find((value) => String(value) === ratingText) ?? 0;

  return (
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
          <BusinessDeals businessId={id} {...filterControls} {...paging} />
        </div>
      }
    />
  );
}
