import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  BusyButton,
  clampLines,
  DialogFrame,
  Field,
  Hint,
  rowList,
  TextButton,
} from '@synchronia/design';
import { cleanText, type Failure, limits, type PartnerDeal } from '@synchronia/domain';
import { useBusinessMessages, useDealActions } from '@synchronia/domain/business';
import { type MouseEvent, useState } from 'react';
import { Problem } from '../page/form-parts';

export interface DealQuestion {
  step: 'pause' | 'end' | 'withdraw';
  deal: PartnerDeal;
}

/** Asks before a deal is stopped, and says what becomes of its vouchers. It stays open on a failure. */
export function DealDialog({ step: asked, deal, onClosed }: DealQuestion & { onClosed(): void }) {
  const { posting: text, general } = useBusinessMessages();
  const { pause, end, withdraw } = useDealActions(deal.id);
  const [step, setStep] = useState(asked);
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const [reason, setReason] = useState('');
  const [lacksReason, setLacksReason] = useState(false);

  function content(close: () => void) {
    const button = (
      label: string,
      work: () => Promise<Failure | undefined>,
      isReady = () => true,
    ) => ({
      isBusy,
      children: isBusy ? general.busy : label,
      async onClick({ detail: clickCount }: MouseEvent) {
        // The second half of the double tap that opened the dialog confirms nothing.
        if (clickCount > 1 || !isReady()) return;
        setIsBusy(true);
        const failed = await work();
        setFailure(failed);
        if (failed) setIsBusy(false);
        else close();
      },
    });
    function hasReason() {
      setLacksReason(!cleanText(reason));
      return cleanText(reason) !== '';
    }
    const problem = <Problem>{failure?.message}</Problem>;
    const stillValid = <Typography>{text.stillValid(deal.outstanding)}</Typography>;

    return (
      <Box sx={{ ...rowList, gap: 1.5, p: 2.5, pt: 0 }}>
        <Typography sx={{ ...clampLines(2), fontWeight: 600 }}>{deal.deal}</Typography>
        {step === 'pause' && (
          <>
            <Typography>{text.pauseText}</Typography>
            {stillValid}
            {problem}
            <BusyButton
              variant="contained"
              size="large"
              {...button(text.forToday, () => pause(true))}
            />
            <Hint sx={{ mt: -1, textAlign: 'center' }}>{text.forTodayHint}</Hint>
            <BusyButton variant="outlined" {...button(text.untilResumed, () => pause(false))} />
          </>
        )}
        {step === 'end' && (
          <>
            <Typography>{text.endText}</Typography>
            {stillValid}
            {problem}
            <BusyButton variant="contained" color="error" {...button(text.endConfirm, end)} />
            <Hint sx={{ textAlign: 'center' }}>
              {text.cannotHonour}
              <TextButton onClick={() => setStep('withdraw')}>{text.withdraw}</TextButton>
            </Hint>
          </>
        )}
        {step === 'withdraw' && (
          <>
            <Typography>{text.withdrawText(deal.outstanding)}</Typography>
            <Field
              as="textarea"
              rows={3}
              label={text.reason}
              maxLength={limits.withdrawalReasonLength}
              value={reason}
              error={lacksReason && !cleanText(reason) ? text.noReason : undefined}
              onChange={({ target }) => setReason(target.value)}
            />
            {problem}
            <BusyButton
              variant="contained"
              color="error"
              {...button(text.withdrawConfirm, () => withdraw(reason), hasReason)}
            />
          </>
        )}
        <Button onClick={close}>{text.cancel}</Button>
      </Box>
    );
  }

  return (
    <DialogFrame title={text[`${step}Title`]} onClosed={onClosed}>
      {content}
    </DialogFrame>
  );
}
