/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import type { ReactNode } from 'react';
import { colours, fonts } from '../theme/tokens';

interface Props {
  picture: string;
  heading?: ReactNode;
  text: string;
  /** The next step. */
  children?: ReactNode;
}

const column = css({
  display: 'grid',
  justifyItems: 'center',
  gap: 16,
  padding: '48px 16px',
  textAlign: 'center',
  '& > img': { width: 128, height: 128, objectFit: 'contain' },
});
const sentence = css(fonts.body1, { maxWidth: 400, margin: 0, color: colours.mutedText });
const steps = css({ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 8 });

/** A picture and a sentence, where there is nothing else to show. */
export function EmptyState({ picture, heading, text, children }: Props) {
  return (
    <div css={column}>
      <img src={picture} alt="" />
      {heading}
      <p css={sentence}>{text}</p>
      {children && <div css={steps}>{children}</div>}
    </div>
  );
}
