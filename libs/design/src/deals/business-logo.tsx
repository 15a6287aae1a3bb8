/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { charactersOf } from '@synchronia/domain';
import { useState } from 'react';
import { colours } from '../theme/tokens';

interface Props {
  name: string;
  logo: string;
  sizePx: number;
}

const disc = css({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  borderRadius: '50%',
  objectFit: 'cover',
  lineHeight: 1,
  fontWeight: 700,
  userSelect: 'none',
  color: colours.primary,
  backgroundColor: colours.greenTint,
});

/**
 * The logo, or the name's first letter where there is none or it does not load. It is no `Avatar`,
 * which downloads its picture at once, however far down the list it is.
 */
export function BusinessLogo({ name, logo, sizePx }: Props) {
  const [broken, setBroken] = useState('');
  const size = { width: sizePx, height: sizePx };
  return logo && logo !== broken ? (
    <img loading="lazy" src={logo} alt="" onError={() => setBroken(logo)} css={disc} style={size} />
  ) : (
    <div aria-hidden css={disc} style={{ ...size, fontSize: sizePx * 0.45 }}>
      {charactersOf(name)[0]?.toUpperCase()}
    </div>
  );
}
