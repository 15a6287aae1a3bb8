import { DEFAULT_FILTERS, getDeal, listNearbyDeals, listNearbyPlans } from '@synchronia/domain';
import {
  answer,
  BROKEN_PICTURE,
  failing,
  hanging,
  ignore,
  longText,
  missing,
  noItems,
  press,
  uiStories,
} from '@synchronia/stories';
import { DealDetail } from './deal-detail';
import { DealFeed } from './deal-feed';

const feed = (isOpen: boolean) => (
  <DealFeed
    filters={DEFAULT_FILTERS}
    onChange={ignore}
    map={{ isOpen, view: undefined, onOpenChange: ignore, onViewChange: ignore }}
  />
);

export default uiStories({
  DealFeed: {
    Default: () => feed(false),
    Filters: { play: press('h1 + div button') },
    ChoosingArea: { play: press('[data-testid=area-button]') },
    OnMap: () => feed(true),
    Empty: noItems,
    Loading: hanging(listNearbyDeals),
    Failed: failing(listNearbyDeals, listNearbyPlans),
    LongText: longText,
  },
  DealDetail: {
    Default: ({ deal }) => <DealDetail dealId={deal._id} />,
    StartingPlan: { play: press('[data-testid=deal-offer] .MuiButton-contained') },
    BrokenPicture: {
      replies: ({ soloDeal }) => [
        answer(getDeal, { deal: { ...soloDeal, images: [{ url: BROKEN_PICTURE }] } }),
      ],
    },
    Empty: missing(getDeal),
    Loading: hanging(getDeal),
    Failed: failing(getDeal),
    LongText: longText,
  },
});
