import { getPerson, listNearbyPeople, listNearbyPlans, openFriendLink } from '@synchronia/domain';
import {
  aSelection,
  failing,
  hanging,
  ignore,
  longText,
  missing,
  noItems,
  uiStories,
} from '@synchronia/stories';
import { Community, PersonPrompt } from './community';
import { LinkedProfile, PersonProfile } from './person-profile';

export default uiStories({
  Community: {
    Default: () => <Community tab="" onTab={ignore} {...aSelection} />,
    Friends: () => <Community tab="friends" onTab={ignore} {...aSelection} />,
    Empty: noItems,
    Loading: hanging(listNearbyPeople),
    Failed: failing(listNearbyPeople),
    LongText: longText,
  },
  PersonPrompt: {
    Default: () => <PersonPrompt />,
    Empty: noItems,
    Loading: hanging(listNearbyPlans),
    Failed: failing(listNearbyPlans),
    LongText: longText,
  },
  PersonProfile: {
    Default: ({ person }) => <PersonProfile personId={person._id} />,
    Empty: missing(getPerson),
    Loading: hanging(getPerson),
    Failed: failing(getPerson),
    LongText: longText,
  },
  LinkedProfile: {
    Default: () => <LinkedProfile code="sample" />,
    Empty: missing(openFriendLink),
    Loading: hanging(openFriendLink),
    Failed: failing(openFriendLink),
    LongText: longText,
  },
});
