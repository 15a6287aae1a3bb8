import Button, { type ButtonProps } from '@mui/material/Button';
import { Icon } from './icon';

type Props = Pick<ButtonProps, 'variant' | 'sx'> & { href: string; icon: string; children: string };

/** A button that opens another site or app, and leaves this page where it is. */
export function OutsideButton({ icon, variant = 'outlined', ...link }: Props) {
  return (
    <Button
      {...link}
      variant={variant}
      target="_blank"
      rel="noreferrer"
      startIcon={<Icon path={icon} size={20} />}
    />
  );
}
