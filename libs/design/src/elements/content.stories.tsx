import { mdiLockOutline } from '@mdi/js';
import { designStories, longText } from '@synchronia/stories';
import { BusinessLogo } from '../deals/business-logo';
import { Carousel } from './carousel';
import { Tag } from './chips';
import { DetailHeading, PageHeading } from './headings';
import { IconRow, ListRow, RowSkeletons } from './list-row';
import { Brand, Icon } from './marks';
import { MasterDetail } from './master-detail';
import { QrCode } from './qr-code';
import { Reply, StarRow } from './review-parts';
import { AtWidth } from './screen-width';
import { Hint, SectionHeading } from './section-text';

const link = { to: '/' };

export default designStories({
  PageHeading: {
    Default: ({ words }) => <PageHeading>{words.headline}</PageHeading>,
    LongText: longText,
  },
  DetailHeading: {
    Default: ({ words }) => <DetailHeading>{words.headline}</DetailHeading>,
    LongText: longText,
  },
  SectionHeading: {
    Default: ({ words }) => <SectionHeading>{words.headline}</SectionHeading>,
    LongText: longText,
  },
  Hint: { Default: ({ words }) => <Hint>{words.sentence}</Hint>, LongText: longText },
  Tag: { Default: ({ words }) => <Tag>{words.label}</Tag>, LongText: longText },
  Icon: { Default: () => <Icon path={mdiLockOutline} /> },
  Brand: { Default: () => <Brand component="a" href="/" /> },
  QrCode: {
    Default: ({ words }) => <QrCode text={words.headline} label={words.label} />,
    LongText: longText,
  },
  StarRow: {
    Default: ({ words }) => <StarRow rating={3.5} label={words.label} />,
    Empty: ({ words }) => <StarRow rating={0} label={words.label} />,
  },
  Reply: {
    Default: ({ words }) => <Reply title={words.business}>{words.paragraph}</Reply>,
    LongText: longText,
  },
  ListRow: {
    Default: ({ words, business }) => (
      <ListRow
        link={link}
        title={words.headline}
        picture={<BusinessLogo name={business.title} logo={business.logo} sizePx={48} />}
      >
        {words.sentence}
      </ListRow>
    ),
    LongText: longText,
  },
  IconRow: {
    Default: ({ words }) => (
      <IconRow link={link} icon={mdiLockOutline} title={words.label} hint={words.sentence} />
    ),
    LongText: longText,
  },
  RowSkeletons: { Default: () => <RowSkeletons /> },
  Carousel: {
    Default: ({ words }) => (
      <Carousel label={words.label} controls="below" slides={[words.sentence, words.paragraph]} />
    ),
    Empty: {
      draw: ({ words }) => <Carousel label={words.label} controls="below" slides={[]} />,
      isBlank: true,
    },
    LongText: longText,
  },
  MasterDetail: {
    Default: ({ words }) => (
      <MasterDetail
        listPath="/"
        master={<PageHeading>{words.label}</PageHeading>}
        detail={<DetailHeading>{words.headline}</DetailHeading>}
        prompt={null}
      />
    ),
    Empty: ({ words }) => (
      <MasterDetail
        listPath="/"
        master={<PageHeading>{words.label}</PageHeading>}
        detail={null}
        prompt={<Hint>{words.sentence}</Hint>}
      />
    ),
    LongText: longText,
  },
  AtWidth: {
    Default: ({ words }) => (
      <>
        <AtWidth is="narrow">
          <Hint>{words.sentence}</Hint>
        </AtWidth>
        <AtWidth is="wide">
          <Hint>{words.paragraph}</Hint>
        </AtWidth>
      </>
    ),
  },
});
