import { EXPLORE_FILTERS, listExploreResults } from '@synchronia/domain';
import { failing, hanging, ignore, longText, noItems, uiStories } from '@synchronia/stories';
import { Explore } from './explore';

const searched = (keyword: string) => (
  <Explore search={{ keyword, isExact: false, filters: EXPLORE_FILTERS }} onChange={ignore} />
);

export default uiStories({
  Explore: {
    Default: ({ words }) => searched(words.label),
    BeforeTyping: () => searched(''),
    Empty: noItems,
    Loading: hanging(listExploreResults),
    Failed: failing(listExploreResults),
    LongText: longText,
  },
});
