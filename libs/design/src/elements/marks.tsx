import IconButton, { type IconButtonProps } from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ElementType } from 'react';
import { useCoreMessages } from '../design-root';
import { row } from '../theme/mixins';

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
type BrandProps = { component: 'a'; href: string } | { component: ElementType; to: string };

/** The logo and the name, as a link. */
export function Brand(link: BrandProps) {
  const messages = useCoreMessages();
  return (
    <Typography
      {...link}
      variant="h3"
      sx={{
        ...row,
        gap: 1,
        minHeight: 44,
        fontSize: '1.375rem',
        color: 'inherit',
        textDecoration: 'none',
      }}
    >
      <img src="/favicon.svg" alt="" width={32} height={32} />
      {messages.general.productName}
    </Typography>
  );
}

type IconActionProps = IconButtonProps & { label: string; icon: string; sizePx?: number };

/** A button that shows only an icon, and so must be named. */
export function IconAction({ label, icon, sizePx, ...button }: IconActionProps) {
  return (
    <IconButton aria-label={label} {...button}>
      <Icon path={icon} size={sizePx} />
    </IconButton>
  );
}
