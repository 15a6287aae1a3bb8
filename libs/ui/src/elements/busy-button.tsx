import Button, { type ButtonProps } from '@mui/material/Button';

/** Ignores a press while its work is under way. Not `disabled`, which would drop the focus. */
export function BusyButton({ isBusy, onClick, ...button }: ButtonProps & { isBusy: boolean }) {
  return <Button {...button} aria-disabled={isBusy} onClick={isBusy ? undefined : onClick} />;
}
