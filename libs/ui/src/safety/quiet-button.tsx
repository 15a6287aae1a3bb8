import Button from '@mui/material/Button';
import { Icon } from '../elements/icon';

/** An action that should be easy to find, and should not compete with the screen's own. */
export function QuietButton(props: { icon: string; onClick(): void; children: string }) {
  return (
    <Button
      onClick={props.onClick}
      startIcon={<Icon path={props.icon} size={18} />}
      sx={{ px: 1, typography: 'body2', color: 'text.secondary' }}
    >
      {props.children}
    </Button>
  );
}
