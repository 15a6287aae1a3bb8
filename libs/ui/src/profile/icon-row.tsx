import { mdiChevronRight } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon } from '../elements/icon';
import { ListRow, type RowLink } from '../elements/list-row';

interface Props {
  link: RowLink;
  icon: string;
  title: string;
  hint: string;
  isSelected?: boolean;
  isDangerous?: boolean;
}

const disc = { display: 'flex', p: 1.5, borderRadius: '50%' };
const calm = { ...disc, bgcolor: 'tint.green', color: 'primary.main' };
const alarming = { ...disc, bgcolor: 'tint.coral', color: 'error.main' };

export function IconRow({ icon, hint, isDangerous, ...row }: Props) {
  const picture = (
    <Box sx={isDangerous ? alarming : calm}>
      <Icon path={icon} />
    </Box>
  );
  return (
    <ListRow {...row} picture={picture} end={<Icon path={mdiChevronRight} />}>
      {hint}
    </ListRow>
  );
}
