import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  BusyButton,
  DetailStates,
  DialogFrame,
  Field,
  Hint,
  panel,
  rowList,
  SectionHeading,
  SelectField,
  useOverlay,
} from '@synchronia/design';
import {
  type Failure,
  formatMoment,
  listingLimits,
  type Mpesa,
  MPESA_KINDS,
} from '@synchronia/domain';
import { useBusinessMessages, useMpesa } from '@synchronia/domain/business';
import { type FormEvent, useState } from 'react';
import { Problem, useFirstFault } from './form-parts';

const CHANGES_SHOWN = 3;
const BLANK: Mpesa = { kind: 'till', number: '', account: '' };

export function MpesaPanel() {
  const { page, general } = useBusinessMessages();
  const text = page.mpesa;
  const { detail } = useMpesa();
  const [dialog, open] = useOverlay((onClosed) => (
    <DialogFrame title={text.title} onClosed={onClosed}>
      {(close) => <MpesaForm stored={detail.data?.mpesa ?? null} close={close} />}
    </DialogFrame>
  ));
  return (
    <Box role="group" aria-label={text.title} sx={{ ...panel, ...rowList, gap: 1.5, p: 2 }}>
      <SectionHeading>{text.title}</SectionHeading>
      <Hint>{text.hint}</Hint>
      <DetailStates detail={detail}>
        {({ mpesa, changes }) => (
          <>
            {mpesa && (
              <Typography
                variant="h3"
                component="p"
                sx={{ p: 1.5, borderRadius: 0.75, bgcolor: 'tint.green' }}
              >
                {text.text(mpesa)}
              </Typography>
            )}
            <Button variant="outlined" onClick={open} sx={{ justifySelf: 'start' }}>
              {mpesa ? text.change : text.add}
            </Button>
            {changes.length > 0 && (
              <Typography variant="subtitle2" component="h3">
                {text.history}
              </Typography>
            )}
            {changes.slice(0, CHANGES_SHOWN).map(({ id, mpesa: became, at, by, device }) => (
              <Box key={id} sx={{ mt: -0.5, typography: 'body2' }}>
                {text.text(became)}
                <Hint>{text.changedBy(formatMoment(at, general.language), by, device)}</Hint>
              </Box>
            ))}
          </>
        )}
      </DetailStates>
      {dialog}
    </Box>
  );
}

function MpesaForm({ stored, close }: { stored: Mpesa | null; close(): void }) {
  const { page, general } = useBusinessMessages();
  const text = page.mpesa;
  const { save } = useMpesa();
  const [typed, setTyped] = useState(stored ?? BLANK);
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const element = useFirstFault(failure);

  function change(values: Partial<Mpesa>) {
    setTyped({ ...typed, ...values });
    setFailure(undefined);
  }

  async function send(mpesa: Mpesa | null) {
    setIsBusy(true);
    const failed = await save(mpesa);
    setFailure(failed);
    if (failed) setIsBusy(false);
    else close();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!isBusy) void send(typed);
  }

  return (
    <Box
      component="form"
      ref={element}
      noValidate
      onSubmit={submit}
      sx={{ ...rowList, gap: 2, p: 2.5, pt: 0 }}
    >
      <SelectField
        label={text.kind}
        value={typed.kind}
        options={MPESA_KINDS}
        labelOf={(kind) => text.kinds[kind]}
        onChange={(kind) => change({ kind })}
      />
      <Field
        label={text.numbers[typed.kind]}
        type="tel"
        autoComplete="off"
        maxLength={20}
        value={typed.number}
        error={failure?.fields?.number}
        onChange={({ target }) => change({ number: target.value })}
      />
      {typed.kind === 'paybill' && (
        <Field
          label={text.account}
          autoComplete="off"
          hint={text.accountHint(listingLimits.accountLength)}
          value={typed.account}
          error={failure?.fields?.account}
          onChange={({ target }) => change({ account: target.value })}
        />
      )}
      <Hint>{text.warning}</Hint>
      <Problem>{failure?.fields ? undefined : failure?.message}</Problem>
      <Button type="submit" variant="contained" size="large" aria-disabled={isBusy}>
        {isBusy ? general.busy : page.save}
      </Button>
      {stored && (
        <BusyButton color="error" isBusy={isBusy} onClick={() => void send(null)} sx={{ mt: -1 }}>
          {text.remove}
        </BusyButton>
      )}
    </Box>
  );
}
