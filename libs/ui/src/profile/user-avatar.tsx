import Box from '@mui/material/Box';
import { useState } from 'react';
import defaultAvatar from '../pictures/default-avatar.webp';

const disc = { flex: 'none', borderRadius: '50%', objectFit: 'cover', bgcolor: 'tint.green' };

/** A user's photo, or the default one where there is none or it does not load. */
export function UserAvatar({ photo, sizePx }: { photo: string; sizePx: number }) {
  const [broken, setBroken] = useState('');
  return (
    <Box
      component="img"
      src={photo && photo !== broken ? photo : defaultAvatar}
      alt=""
      onError={() => setBroken(photo)}
      sx={{ ...disc, width: sizePx, height: sizePx }}
    />
  );
}
