import Box from '@mui/material/Box';
import Button, { type ButtonProps } from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import { Icon, useReworded } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { type ReactNode, useEffect, useRef } from 'react';

// What the forms of a deal and of the business's page share.

export const twoColumns = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: 1.5,
};

/** A form's ref. Each time that `attempt` changes, the focus goes to its first fault. */
export function useFirstFault(attempt: unknown) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const fault = form.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-invalid]');
    if (!attempt || !fault) return;
    fault.closest('details')?.setAttribute('open', '');
    fault.focus({ preventScroll: true });
    fault.scrollIntoView({ block: 'center' });
  }, [attempt]);
  return form;
}

/** Why something did not go through, read aloud as it appears. */
export function Problem({ children }: { children: string | undefined }) {
  const text = useReworded(children);
  if (!text) return null;
  return (
    <Typography
      role="alert"
      variant="body2"
      sx={{ p: 1.5, borderRadius: 0.75, bgcolor: 'tint.coral' }}
    >
      {text}
    </Typography>
  );
}

/** Keeps a long form's main action at the thumb, above the phone's bottom bar. */
export function ActionBar({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        position: 'sticky',
        bottom: { xs: 64, lg: 0 },
        zIndex: 3,
        display: 'grid',
        gap: 1,
        py: 1,
        bgcolor: 'background.default',
      }}
    >
      {children}
    </Box>
  );
}

interface PickerProps extends Pick<ButtonProps, 'sx' | 'disabled'> {
  icon: string;
  /** Opens a phone's camera at once. */
  isCamera?: boolean;
  isMultiple?: boolean;
  onPicked(files: File[]): void;
  children: string;
}

export function PhotoPicker({
  icon,
  isCamera,
  isMultiple,
  onPicked,
  children,
  ...button
}: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outlined"
        {...button}
        startIcon={<Icon path={icon} size={20} />}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        aria-label={children}
        capture={isCamera ? 'environment' : undefined}
        multiple={isMultiple}
        onChange={({ target }) => {
          if (target.files?.length) onPicked([...target.files]);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

export function UploadProgress({ fraction }: { fraction: number }) {
  return (
    <LinearProgress
      variant={fraction ? 'determinate' : 'indeterminate'}
      value={fraction * 100}
      aria-label={useBusinessMessages().posting.sendingPhoto}
      sx={{ height: 6, borderRadius: 1 }}
    />
  );
}
