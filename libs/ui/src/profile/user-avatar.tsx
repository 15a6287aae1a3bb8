import Avatar from '@mui/material/Avatar';
import defaultAvatar from '../pictures/default-avatar.webp';

/** A user's photo, or the default one where there is none or it does not load. */
export function UserAvatar({ photo, sizePx }: { photo: string; sizePx: number }) {
  return (
    <Avatar
      src={photo || undefined}
      alt=""
      sx={{ width: sizePx, height: sizePx, bgcolor: 'tint.green' }}
    >
      <img src={defaultAvatar} alt="" width={sizePx} height={sizePx} />
    </Avatar>
  );
}
