import { getOwnReview, getReviewStats, listReviews } from '@synchronia/domain';
import { failing, hanging, ignore, longText, noItems, press, uiStories } from '@synchronia/stories';
import { BusinessReviews } from './business-reviews';

export default uiStories({
  BusinessReviews: {
    Default: ({ business }) => (
      <BusinessReviews businessId={business._id} rating={0} onRating={ignore} />
    ),
    Writing: { play: press('.MuiButton-outlined:enabled') },
    Empty: noItems,
    Loading: hanging(getReviewStats, getOwnReview, listReviews),
    Failed: failing(listReviews),
    LongText: longText,
  },
});
