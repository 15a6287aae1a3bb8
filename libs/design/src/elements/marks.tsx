/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import type { ElementType } from 'react';
import { useCoreMessages } from '../design-root';
import { row } from '../theme/mixins';
import { fonts } from '../theme/tokens';

interface IconProps {
  /** One of `@mdi/js`. */
  path: string;
  size?: number;
}

/** Decoration only: whatever holds it carries the name. */
export function Icon({ path, size = 24 }: IconProps) {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <path d={path} fill="currentColor" />
    </svg>
  );
}

/** A plain link on the landing page, which has no router, and the router's own elsewhere. */
type BrandProps =
  { component: 'a'; href: string } | { component: ElementType; to: string; onClick?(): void };

const brand = css(row, fonts.h3, {
  gap: 8,
  minHeight: 44,
  fontSize: '1.375rem',
  color: 'inherit',
  textDecoration: 'none',
});

/** The logo and the name, as a link. */
export function Brand({ component: Anchor, ...link }: BrandProps) {
  const messages = useCoreMessages();
  return (
    <Anchor {...link} css={brand}>
      <img src="/favicon.svg" alt="" width={32} height={32} />
      {messages.general.productName}
    </Anchor>
  );
}
