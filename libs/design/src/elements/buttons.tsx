import Button, { type ButtonProps } from '@mui/material/Button';
import { useTransition } from 'react';
import { useCoreMessages } from '../design-root';
import { Icon } from './marks';

/** Ignores a press while its work is under way. Not `disabled`, which would drop the focus. */
export function BusyButton({ isBusy, onClick, ...button }: ButtonProps & { isBusy: boolean }) {
  return <Button {...button} aria-disabled={isBusy} onClick={isBusy ? undefined : onClick} />;
}

/** A `BusyButton` that says so for as long as `run` takes. */
export function ActionButton({
  run,
  children,
  ...button
}: ButtonProps & { run(): Promise<unknown> }) {
  const { busy } = useCoreMessages().general;
  const [isBusy, start] = useTransition();
  return (
    <BusyButton {...button} isBusy={isBusy} onClick={() => start(async () => void (await run()))}>
      {isBusy ? busy : children}
    </BusyButton>
  );
}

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

/** An action that reads as a link within a sentence. */
export function TextButton({ onClick, children }: { onClick(): void; children: string }) {
  return (
    <Button
      onClick={onClick}
      sx={{ minWidth: 0, px: 1, verticalAlign: 'baseline', textDecoration: 'underline' }}
    >
      {children}
    </Button>
  );
}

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
