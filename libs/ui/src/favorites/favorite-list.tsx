import { mdiMagnify } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  EmptyState,
  Field,
  Icon,
  isGone,
  ListStates,
  NothingYet,
  PageHeading,
  rowList,
  RowSkeletons,
  type Selection,
} from '@synchronia/design';
import { useFavorites, useMessages } from '@synchronia/domain/client';
import { PressingTag, Rating } from '../deals/deal-signals';
import { OfferRow } from '../deals/offer-row';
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
              <OfferRow
                key={deal._id}
                link={linkTo(deal._id)}
                title={deal.adTitle}
                business={deal.title}
                image={deal.images[0]}
                price={deal.pricePerParticipants}
                isGroup={deal.isgroupBuy === 1}
                isFaded={isGone(deal)}
                isSelected={deal._id === selectedId}
              >
                <Rating of={deal} />
                <PressingTag deal={deal} />
              </OfferRow>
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
