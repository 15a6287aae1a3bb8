import Box from '@mui/material/Box';
import { charactersOf } from '@synchronia/domain';
import { useState } from 'react';

interface Props {
  name: string;
  logo: string;
  sizePx: number;
}

const disc = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  borderRadius: '50%',
  objectFit: 'cover',
  lineHeight: 1,
  fontWeight: 700,
  userSelect: 'none',
  color: 'primary.main',
  bgcolor: 'tint.green',
};

/**
 * The logo, or the name's first letter where there is none or it does not load. It is no `Avatar`,
 * which downloads its picture at once, however far down the list it is.
 */
export function BusinessLogo({ name, logo, sizePx }: Props) {
  const [broken, setBroken] = useState('');
  const sx = { ...disc, width: sizePx, height: sizePx, fontSize: sizePx * 0.45 };
  return logo && logo !== broken ? (
    <Box component="img" loading="lazy" src={logo} alt="" onError={() => setBroken(logo)} sx={sx} />
  ) : (
    <Box aria-hidden sx={sx}>
      {charactersOf(name)[0]?.toUpperCase()}
    </Box>
  );
}
