import * as alerts from '../alerts/alerts.contract';
import * as auth from '../auth/auth.contract';
import * as site from '../site/site.contract';
import * as deals from '../deals/deals.contract';
import * as explore from '../explore/explore.contract';
import * as map from '../map/map.contract';
import * as notifications from '../notifications/notifications.contract';
import * as digest from '../notifications/digest.contract';
import * as partner from '../partner/partner.contract';
import * as profile from '../profile/profile.contract';
import * as region from '../region/region.contract';
import * as businesses from '../businesses/businesses.contract';
import * as community from '../community/community.contract';
import * as reviews from '../reviews/reviews.contract';
import * as safety from '../safety/safety.contract';
import * as groups from '../groups/groups.contract';
import * as vouchers from '../vouchers/vouchers.contract';
import * as applications from '../applications/applications.contract';
import * as operator from '../console/console.contract';
import * as testRuns from '../console/test-runs.contract';
import * as figures from '../figures/figures.contract';
import * as staff from '../staff/staff.contract';
import * as till from '../till/till.contract';
import * as voice from '../voice/voice.contract';
import * as friends from '../friends/friends.contract';
import * as conversations from '../conversations/conversations.contract';
import * as push from '../push/push.contract';
import * as visitors from '../visitors/visitors.contract';
import type { Contract } from './contract';

/** Every call by name. The server refuses to start while one has no route. */
export const allContracts = (): Record<string, Contract> => ({
  ...alerts,
  ...auth,
  ...businesses,
  ...community,
  ...reviews,
  ...groups,
  ...vouchers,
  ...site,
  ...deals,
  ...explore,
  ...map,
  ...notifications,
  ...digest,
  ...partner,
  ...profile,
  ...region,
  ...safety,
  ...applications,
  ...operator,
  ...testRuns,
  ...figures,
  ...staff,
  ...till,
  ...voice,
  ...friends,
  ...conversations,
  ...push,
  ...visitors,
});
