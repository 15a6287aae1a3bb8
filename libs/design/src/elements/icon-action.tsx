import IconButton, { type IconButtonProps } from '@mui/material/IconButton';
import { Icon } from './marks';

type Props = IconButtonProps & { label: string; icon: string; sizePx?: number };

/** A button that shows only an icon, and so must be named. */
export function IconAction({ label, icon, sizePx, ...button }: Props) {
  return (
    <IconButton aria-label={label} {...button}>
      <Icon path={icon} size={sizePx} />
    </IconButton>
  );
}
