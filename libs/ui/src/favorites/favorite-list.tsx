import { mdiMagnify } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { messages, paths } from '@synchronia/domain';
import { useFavorites } from '@synchronia/domain/client';
import { Link } from 'react-router-dom';
import { DealRow } from '../deals/deal-row';
import { Icon } from '../elements/icon';
import { rowList, RowSkeletons } from '../elements/list-row';
import { PageHeading } from '../elements/page-heading';
import { EmptyState } from '../feedback/empty-state';
import { ListStates } from '../feedback/list-states';
import { Field } from '../forms/field';
import type { Selection } from '../master-detail/selection';
import emptyPicture from '../pictures/empty-favorites.webp';
import noMatchPicture from '../pictures/empty-search.webp';

const text = messages.favorites;

interface Props extends Selection {
  search: string;
  onSearch(search: string): void;
}

export function FavoriteList({ selectedId, linkTo, search, onSearch }: Props) {
  const favorites = useFavorites(search);
  const { total, items } = favorites;

  const empty = total ? (
    <EmptyState picture={noMatchPicture} text={text.noMatch}>
      <Button variant="outlined" onClick={() => onSearch('')}>
        {text.clearSearch}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState picture={emptyPicture} text={text.empty}>
      <Button variant="contained" component={Link} to={paths.home}>
        {messages.general.goHome}
      </Button>
    </EmptyState>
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

export const FavoritePrompt = () => <EmptyState picture={emptyPicture} text={text.prompt} />;
