import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Hint, panel, row, SectionHeading } from '@synchronia/design';
import { termsMessagesFor, type Voucher } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { useState } from 'react';

const useText = () => termsMessagesFor(useMessages().general.language).mpesa;

/** Where to pay the business, with each part ready to paste into M-Pesa. */
export function MpesaDetails({ mpesa }: { mpesa: NonNullable<Voucher['business']['mpesa']> }) {
  const text = useText();
  return (
    <Box component="section" sx={{ ...panel, display: 'grid', gap: 1, p: 2, textAlign: 'left' }}>
      <SectionHeading>{text.title}</SectionHeading>
      {/* M-Pesa asks for a phone number as it is dialled at home. */}
      <Copyable label={text[mpesa.kind]} value={mpesa.number.replace(/^\+254/, '0')} />
      {mpesa.account && <Copyable label={text.account} value={mpesa.account} />}
      <Hint>{text.check}</Hint>
    </Box>
  );
}

function Copyable({ label, value }: { label: string; value: string }) {
  const text = useText();
  const [tried, setTried] = useState<{ value: string; isCopied: boolean }>();
  const isCopied = tried?.value === value ? tried.isCopied : undefined;

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setTried({ value, isCopied: true });
    } catch {
      setTried({ value, isCopied: false });
    }
  }

  return (
    <div aria-live="polite">
      <Box sx={{ ...row, justifyContent: 'space-between', gap: 1 }}>
        <div>
          <Hint>{label}</Hint>
          <Typography variant="h2" component="b" sx={{ userSelect: 'all' }}>
            {value}
          </Typography>
        </div>
        <Button
          variant="outlined"
          aria-label={isCopied ? undefined : text.copyOf(label)}
          onClick={copy}
          sx={{ flex: 'none' }}
        >
          {isCopied ? text.copied : text.copy}
        </Button>
      </Box>
      {isCopied === false && <Hint>{text.notCopied}</Hint>}
    </div>
  );
}
