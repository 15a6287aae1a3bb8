import { listDigestDeals, listNotifications } from '@synchronia/domain';
import { failing, hanging, longText, noItems, uiStories } from '@synchronia/stories';
import { DigestDeals } from './digest-deals';
import { NotificationList } from './notification-list';

export default uiStories({
  NotificationList: {
    Default: () => <NotificationList />,
    Empty: noItems,
    Loading: hanging(listNotifications),
    Failed: failing(listNotifications),
    LongText: longText,
  },
  DigestDeals: {
    Default: () => <DigestDeals id="sample" />,
    Empty: noItems,
    Loading: hanging(listDigestDeals),
    Failed: failing(listDigestDeals),
    LongText: longText,
  },
});
