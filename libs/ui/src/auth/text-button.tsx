import Button from '@mui/material/Button';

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
