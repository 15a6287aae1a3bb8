import { BROKEN_PICTURE, designStories, longText } from '@synchronia/stories';
import { BusinessLogo } from './business-logo';
import { DealCardLayout } from './deal-card-layout';
import { DealFacts, DealKind, DealPrice, SavingBadge } from './deal-terms';

const cover = (url: string) => (
  <img src={url} alt="" style={{ display: 'block', width: '100%', aspectRatio: '4 / 3' }} />
);
const onPicture = { position: 'relative' } as const;

export default designStories({
  BusinessLogo: {
    Default: ({ business }) => (
      <BusinessLogo name={business.title} logo={business.logo} sizePx={72} />
    ),
    Empty: ({ business }) => <BusinessLogo name={business.title} logo="" sizePx={72} />,
    Failed: ({ business }) => (
      <BusinessLogo name={business.title} logo={BROKEN_PICTURE} sizePx={72} />
    ),
  },
  DealCardLayout: {
    Default: ({ deal, image }) => <DealCardLayout deal={deal} media={cover(image.url)} hasLinks />,
    Empty: ({ deal, image }) => (
      <DealCardLayout
        deal={{ ...deal, logo: '', dealDescription: '' }}
        media={cover(image.url)}
        hasLinks={false}
      />
    ),
    LongText: longText,
  },
  DealFacts: { Default: ({ deal }) => <DealFacts deal={deal} />, LongText: longText },
  DealKind: {
    Default: ({ deal }) => <DealKind deal={deal} />,
    Solo: ({ soloDeal }) => <DealKind deal={soloDeal} />,
  },
  DealPrice: {
    Default: ({ deal }) => <DealPrice deal={deal} />,
    Free: ({ deal }) => <DealPrice deal={{ ...deal, pricePerParticipants: 0 }} />,
    LongText: longText,
  },
  SavingBadge: {
    Default: ({ deal, image }) => (
      <div style={onPicture}>
        {cover(image.url)}
        <SavingBadge deal={deal} />
      </div>
    ),
    Empty: {
      draw: ({ soloDeal }) => <SavingBadge deal={{ ...soloDeal, regularPrice: null }} />,
      isBlank: true,
    },
    SoldOut: ({ deal, image }) => (
      <div style={onPicture}>
        {cover(image.url)}
        <SavingBadge deal={{ ...deal, soldOut: true }} />
      </div>
    ),
  },
});
