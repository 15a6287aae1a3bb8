/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { colours } from '@synchronia/design';
import { useState } from 'react';
import defaultAvatar from '../pictures/default-avatar.webp';

const disc = css({
  flex: 'none',
  borderRadius: '50%',
  objectFit: 'cover',
  backgroundColor: colours.greenTint,
});

/** A user's photo, or the default one where there is none or it does not load. */
export function UserAvatar({ photo, sizePx }: { photo: string; sizePx: number }) {
  const [broken, setBroken] = useState('');
  return (
    <img
      loading="lazy"
      src={photo && photo !== broken ? photo : defaultAvatar}
      alt=""
      onError={() => setBroken(photo)}
      css={disc}
      style={{ width: sizePx, height: sizePx }}
    />
  );
}
