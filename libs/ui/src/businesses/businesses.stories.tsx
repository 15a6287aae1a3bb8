import { DEFAULT_FILTERS, getBusiness, listBusinessDeals, listUpdates } from '@synchronia/domain';
import {
  answer,
  failing,
  hanging,
  ignore,
  longText,
  noItems,
  uiStories,
} from '@synchronia/stories';
import { BusinessDeals } from './business-deals';
import { BusinessProfile } from './business-profile';
import { BusinessUpdates } from './business-updates';

const unfilled = {
  logo: '',
  cover: '',
  address: '',
  landmark: '',
  whatsappNumber: '',
  serviceHours: [],
};

export default uiStories({
  BusinessProfile: {
    Default: ({ business }) => (
      <BusinessProfile
        businessId={business._id}
        tab="business"
        onTab={ignore}
        reviews={null}
        deals={null}
      />
    ),
    Empty: {
      ...noItems,
      replies: ({ business }) => [
        answer(getBusiness, { foundbusiness: { ...business, ...unfilled } }),
      ],
    },
    Loading: hanging(getBusiness),
    Failed: failing(getBusiness),
    LongText: longText,
  },
  BusinessDeals: {
    Default: ({ business }) => (
      <BusinessDeals businessId={business._id} filters={DEFAULT_FILTERS} onChange={ignore} />
    ),
    Empty: noItems,
    Loading: hanging(listBusinessDeals),
    Failed: failing(listBusinessDeals),
    LongText: longText,
  },
  BusinessUpdates: {
    Default: ({ business }) => <BusinessUpdates businessId={business._id} />,
    Empty: { ...noItems, isBlank: true },
    Loading: { ...hanging(listUpdates), isBlank: true },
    Failed: { ...failing(listUpdates), isBlank: true },
    LongText: longText,
  },
});
