import { PageHeading } from '@synchronia/design';
import {
  DEFAULT_FILTERS,
  EXPLORE_FILTERS,
  getInvitation,
  getPublicArea,
  listShowcaseDeals,
} from '@synchronia/domain';
import { failing, hanging, ignore, longText, noItems, uiStories } from '@synchronia/stories';
import { AreaFeed } from './area-feed';
import { LiveDeals } from './live-deals';
import { VisitorShell } from './visitor-shell';
import { WhyAnAccount } from './why-an-account';

const search = { keyword: '', isExact: false, filters: EXPLORE_FILTERS };
const firstPage = { search, filters: DEFAULT_FILTERS, page: undefined, nextPage: '/', refused: [] };

export default uiStories({
  VisitorShell: {
    Default: {
      draw: ({ words }) => (
        <VisitorShell>
          <PageHeading>{words.headline}</PageHeading>
        </VisitorShell>
      ),
      isVisitor: true,
      isPage: true,
    },
    LongText: longText,
  },
  AreaFeed: {
    Default: {
      draw: () => <AreaFeed slug="sample" {...firstPage} onChange={ignore} />,
      isVisitor: true,
    },
    Empty: noItems,
    Loading: hanging(getPublicArea),
    Failed: failing(getPublicArea),
    LongText: longText,
  },
  LiveDeals: {
    Default: { draw: () => <LiveDeals />, isVisitor: true, isPage: true },
    Empty: { ...noItems, isBlank: true },
    Loading: { ...hanging(listShowcaseDeals), isBlank: true },
    Failed: { ...failing(listShowcaseDeals), isBlank: true },
    LongText: longText,
  },
  WhyAnAccount: {
    Default: {
      draw: ({ group }) => (
        <WhyAnAccount intent={{ action: 'join', id: group._id }} isNamed onNamed={ignore} />
      ),
      isVisitor: true,
    },
    Loading: hanging(getInvitation),
    Failed: failing(getInvitation),
    LongText: longText,
  },
});
