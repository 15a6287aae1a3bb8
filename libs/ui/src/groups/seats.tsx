import { mdiAccount, mdiPlus } from '@mdi/js';
import Box from '@mui/material/Box';
import { type Group, messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';

const seat = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  borderRadius: '50%',
  transition: 'background-color 300ms',
};
const taken = { color: 'primary.contrastText', bgcolor: 'primary.main' };
const free = { color: 'text.secondary', border: '1.5px dashed', borderColor: 'tint.fieldBorder' };

export function Seats({ group: { seats, seatsTaken }, sizePx }: { group: Group; sizePx: number }) {
  return (
    <Box
      role="img"
      aria-label={messages.groups.seatsTaken(seatsTaken, seats)}
      sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'inherit', gap: `${sizePx / 6}px` }}
    >
      {Array.from({ length: seats }, (_, index) => (
        <Box
          key={index}
          sx={[seat, { width: sizePx, height: sizePx }, index < seatsTaken ? taken : free]}
        >
          <Icon path={index < seatsTaken ? mdiAccount : mdiPlus} size={sizePx * 0.6} />
        </Box>
      ))}
    </Box>
  );
}
