import ButtonBase from '@mui/material/ButtonBase';
import { styled } from '@mui/material/styles';
import { looks } from '../theme/looks';
import { SYSTEM_FONTS } from '../theme/tokens';

// One line however a row squeezes it, unless it is longer than the whole row.
const withinRow = {
  width: 'max-content',
  minWidth: 'fit-content',
  maxWidth: '100%',
  whiteSpace: 'normal',
} as const;

/** A small fact, as a pill. It keeps its own type inside a heading. */
export const Tag = styled('span')(looks.tag, withinRow, {
  fontFamily: SYSTEM_FONTS,
  letterSpacing: 0,
});

/** As a `Tag`'s `sx`: good news. */
export const greenTag = { color: 'primary.main', bgcolor: 'tint.green' };

/** A pill that is one of several choices. `aria-pressed` marks the chosen one. */
export const ChoiceChip = styled(ButtonBase)(looks.chip, withinRow);
