import { mdiMagnify } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  clampLines,
  EmptyState,
  Field,
  Icon,
  ListRow,
  ListStates,
  NothingYet,
  PageHeading,
  row,
  type RowLink,
  rowList,
  RowSkeletons,
  type Selection,
} from '@synchronia/design';
import { type Deal, formatPrice } from '@synchronia/domain';
import { useFavorites, useMessages } from '@synchronia/domain/client';
import { GoneTag, isGone } from '../deals/deal-terms';
import { Thumbnail } from '../deals/picture';
import emptyPicture from '../pictures/empty-favorites.webp';
import noMatchPicture from '../pictures/empty-search.webp';

interface Props extends Selection {
  search: string;
  onSearch(search: string): void;
}

/** The liked deals, with a search of their own. */
export function FavoriteList({ selectedId, linkTo, search, onSearch }: Props) {
  const messages = useMessages();
  const text = messages.favorites;
  const favorites = useFavorites(search);
  const { total, items } = favorites;

  const empty = total ? (
    <EmptyState picture={noMatchPicture} text={text.noMatch}>
      <Button variant="outlined" onClick={() => onSearch('')}>
        {text.clearSearch}
      </Button>
    </EmptyState>
  ) : (
    <NothingYet picture={emptyPicture} text={text.empty} />
  );

  return (
    <Box sx={{ ...rowList, gap: 1.5 }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'baseline',
          justifyContent: 'space-between',
        }}
      >
        <PageHeading>{text.title}</PageHeading>
        <Typography aria-live="polite" sx={{ color: 'text.secondary' }}>
          {total !== undefined &&
            (search.trim() ? text.matches(items.length, text.count(total)) : text.count(total))}
        </Typography>
      </Box>
      <Field
        label={text.search}
        type="search"
        autoComplete="off"
        value={search}
        onChange={({ target }) => onSearch(target.value)}
        adornment={<Icon path={mdiMagnify} />}
      />
      <ListStates list={favorites} skeleton={<RowSkeletons heightPx={98} />} empty={empty}>
        {(deals) => (
          <Box sx={rowList}>
            {deals.map((deal) => (
              <DealRow
                key={deal._id}
                deal={deal}
                link={linkTo(deal._id)}
                isSelected={deal._id === selectedId}
              />
            ))}
          </Box>
        )}
      </ListStates>
    </Box>
  );
}

/** Stands beside `FavoriteList` until a deal is chosen. */
export const FavoritePrompt = () => (
  <EmptyState picture={emptyPicture} text={useMessages().favorites.prompt} />
);

function DealRow({ deal, link, isSelected }: { deal: Deal; link: RowLink; isSelected?: boolean }) {
  const picture = <Thumbnail image={deal.images[0]} isFaded={isGone(deal)} />;
  return (
    <ListRow link={link} isSelected={isSelected} picture={picture} title={deal.adTitle}>
      <Box sx={clampLines(1)}>{deal.title}</Box>
      <Box
        sx={{
          ...row,
          flexWrap: 'wrap',
          columnGap: 1,
          mt: 0.25,
          typography: 'h3',
          color: 'text.primary',
        }}
      >
        {formatPrice(deal.pricePerParticipants)}
        <GoneTag deal={deal} />
      </Box>
    </ListRow>
  );
}
