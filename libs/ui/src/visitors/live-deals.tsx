import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { DealCardLayout, OfferPaths, pageColumn } from '@synchronia/design';
import { areaSlug, type Deal, paths } from '@synchronia/domain';
import { useShowcase, useVisitorMessages } from '@synchronia/domain/client';
import { cardGrid } from '../deals/card-window';
import { CARD_SIZES } from '../deals/cover';
import { PictureFact, pictureFoot, Rating } from '../deals/deal-signals';
import { Picture } from '../deals/picture';
import { LinkRow } from './link-row';
import { PUBLIC_PATHS } from './public-paths';

/** For the landing page: the best deals on offer, and the areas to browse. */
export function LiveDeals() {
  const text = useVisitorMessages();
  const showcase = useShowcase();
  if (!showcase?.deals.length) return null;
  return (
    <Box component="section" sx={{ ...pageColumn, pb: { xs: 6, md: 9 } }}>
      <Typography variant="h1" component="h2">
        {text.liveDeals}
      </Typography>
      <LinkRow aria-label={text.areas} sx={{ my: 1.5 }}>
        {showcase.areas.map((area) => (
          <a key={area.name} href={paths.areaDeals(areaSlug(area))}>
            {area.name}
          </a>
        ))}
      </LinkRow>
      <OfferPaths value={PUBLIC_PATHS}>
        <Box sx={cardGrid}>
          {showcase.deals.map((deal) => (
            <LiveDeal key={deal._id} deal={deal} />
          ))}
        </Box>
      </OfferPaths>
    </Box>
  );
}

function LiveDeal({ deal }: { deal: Deal }) {
  const [cover] = deal.images;
  // The headline is the link for a keyboard and a screen reader.
  const media = (
    <a href={paths.sharedDeal(deal._id)} tabIndex={-1} aria-hidden>
      {cover && <Picture image={cover} alt="" sizes={CARD_SIZES} />}
      <Box sx={pictureFoot}>
        <PictureFact deal={deal} />
      </Box>
    </a>
  );
  return <DealCardLayout deal={deal} media={media} rating={<Rating of={deal} />} hasLinks />;
}
