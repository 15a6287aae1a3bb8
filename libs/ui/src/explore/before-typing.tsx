import {
  mdiCameraOutline,
  mdiClose,
  mdiCupcake,
  mdiDumbbell,
  mdiGamepadVariantOutline,
  mdiGlassCocktail,
  mdiHiking,
  mdiHistory,
  mdiPaletteOutline,
  mdiSilverwareForkKnife,
  mdiSpaOutline,
  mdiWalletTravel,
} from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { ChoiceChip, Icon, IconAction, useRemoval } from '@synchronia/design';
import { CATEGORIES, type Category } from '@synchronia/domain';
import { useExploreMessages, useMessages } from '@synchronia/domain/client';
import { oneLine, swipedRow } from './looks';

interface RecentSearchesProps {
  keywords: string[];
  onChoose(keyword: string): void;
  onClear(): void;
}

export function RecentSearches({ keywords, onChoose, onClear }: RecentSearchesProps) {
  const text = useExploreMessages();
  const removal = useRemoval(onClear);
  if (!keywords.length) return null;
  return (
    <Box role="group" aria-label={text.recent} sx={swipedRow}>
      {keywords.map((keyword) => (
        <ChoiceChip key={keyword} onClick={() => onChoose(keyword)}>
          <Icon path={mdiHistory} size={16} />
          <Box component="span" sx={{ ...oneLine, maxWidth: 180 }}>
            {keyword}
          </Box>
        </ChoiceChip>
      ))}
      <IconAction label={text.clearRecent} {...removal} icon={mdiClose} sizePx={20} />
    </Box>
  );
}

const ICONS: Record<Category, string> = {
  'Culture - Arts': mdiPaletteOutline,
  'Fine Dining': mdiSilverwareForkKnife,
  Fitness: mdiDumbbell,
  'Fun - Games': mdiGamepadVariantOutline,
  Nightlife: mdiGlassCocktail,
  Outdoor: mdiHiking,
  Photography: mdiCameraOutline,
  Treats: mdiCupcake,
  'Travel - Tours': mdiWalletTravel,
  Wellness: mdiSpaOutline,
};

// Two rows of five at every width. A phone shows part of the next column, so it is seen to scroll.
const tiles = {
  ...swipedRow,
  display: 'grid',
  alignItems: 'stretch',
  gridTemplateColumns: { xs: 'repeat(5, 41vw)', sm: 'repeat(5, minmax(0, 1fr))' },
};

const tile = {
  flexDirection: { sm: 'column' },
  alignItems: { sm: 'flex-start' },
  justifyContent: 'flex-start',
  gap: { xs: 0.75, sm: 1 },
  minHeight: 52,
  p: { xs: 1, sm: 1.5 },
  border: 1,
  borderColor: 'transparent',
  borderRadius: 1,
  fontFamily: 'inherit',
  fontSize: { xs: '0.8125rem', sm: '0.875rem' },
  fontWeight: 600,
  textAlign: 'left',
  bgcolor: 'tint.green',
  '& svg': { color: 'primary.main' },
  '&:nth-of-type(3n + 2)': { bgcolor: 'tint.coral', '& svg': { color: 'secondary.main' } },
  '&:nth-of-type(3n)': { bgcolor: 'tint.sand', '& svg': { color: 'text.primary' } },
  '&:hover': { borderColor: 'primary.main' },
};

export function CategoryTiles({ onChoose }: { onChoose(category: Category): void }) {
  const names = useMessages().deals.categories;
  return (
    <Box role="group" aria-label={useExploreMessages().categories} sx={tiles}>
      {CATEGORIES.map((category) => (
        <ButtonBase key={category} onClick={() => onChoose(category)} sx={tile}>
          <Icon path={ICONS[category]} />
          {names[category]}
        </ButtonBase>
      ))}
    </Box>
  );
}
