import {
  mdiCalendarClock,
  mdiCheckCircle,
  mdiCloseCircle,
  mdiHelpCircle,
  mdiTicketConfirmation,
  mdiTimerSand,
  mdiWifiOff,
} from '@mdi/js';
import Box from '@mui/material/Box';
import type { ButtonProps } from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import Modal from '@mui/material/Modal';
import Typography from '@mui/material/Typography';
import { BusyButton, Icon, useCloseOnBack } from '@synchronia/design';
import { formatCode } from '@synchronia/domain';
import {
  type ShownVoucher,
  type Till,
  type TillScreen,
  useBusinessMessages,
  useUndoTimeLeft,
  type Verdict,
} from '@synchronia/domain/business';
import { useEffect, useId, useRef } from 'react';
import { VerdictDetails } from './verdict-details';

// The ground, the ink, and the pattern in which the phone shakes.
const TONES = {
  go: ['primary.main', 'primary.contrastText', [60]],
  done: ['tint.green', 'primary.main', [60]],
  stop: ['error.main', 'background.paper', [150, 80, 150]],
  // Amber in both schemes, as at a traffic light.
  ask: ['#ffcf4d', '#1c1b18', [150, 80, 150]],
  plain: ['tint.sand', 'text.primary', []],
} as const;

const LOOKS: Record<Verdict, [tone: keyof typeof TONES, icon: string]> = {
  checking: ['plain', mdiTimerSand],
  valid: ['go', mdiTicketConfirmation],
  done: ['done', mdiCheckCircle],
  used: ['stop', mdiCloseCircle],
  expired: ['stop', mdiCloseCircle],
  cancelled: ['stop', mdiCloseCircle],
  'not-yours': ['stop', mdiCloseCircle],
  'not-a-voucher': ['stop', mdiCloseCircle],
  'not-today': ['ask', mdiCalendarClock],
  'not-now': ['ask', mdiCalendarClock],
  'no-connection': ['plain', mdiWifiOff],
  unsure: ['plain', mdiHelpCircle],
  refused: ['plain', mdiHelpCircle],
};

const column = { display: 'grid', gap: 1, px: 'max(16px, 50% - 240px)', textAlign: 'center' };

/** The whole screen says what to do with a voucher, in colour and in words, with the actions at the thumb. */
export function VerdictScreen({ till, screen }: { till: Till; screen: TillScreen }) {
  const text = useBusinessMessages().till;
  const { verdict, code, shown, isBusy } = screen;
  const [tone, icon] = LOOKS[verdict];
  const [ground, ink, shake] = TONES[tone];
  const titleId = useId();
  const body = useRef<HTMLDivElement>(null);
  useCloseOnBack(true, till.close);

  // On the words and never on Redeem, since a hand scanner ends each code with Enter.
  useEffect(() => {
    body.current?.focus();
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive)
      navigator.vibrate([...shake]);
  }, [verdict, shake]);

  const main = { color: ground, bgcolor: ink, minHeight: 72, fontSize: '1.375rem' };
  const lesser = { color: 'inherit', border: 1, minHeight: 52 };
  const isOpen = verdict === 'valid' || verdict === 'not-today' || verdict === 'not-now';
  const isWaiting = verdict === 'checking' || verdict === 'no-connection' || verdict === 'unsure';

  return (
    <Modal open hideBackdrop onClose={till.close}>
      <Box
        role="dialog"
        aria-modal
        aria-labelledby={titleId}
        data-verdict={verdict}
        sx={{
          height: '100%',
          display: 'grid',
          gridTemplate: 'minmax(0, 1fr) auto / 100%',
          color: ink,
          bgcolor: ground,
          outline: 0,
          '& button': { outlineColor: 'var(--mui-palette-text-primary) !important' },
        }}
      >
        <Box
          ref={body}
          tabIndex={0}
          aria-live="assertive"
          sx={{
            ...column,
            py: 2,
            alignContent: 'safe center',
            gridAutoRows: 'max-content',
            overflowY: 'auto',
            outline: 0,
          }}
        >
          <div>
            <Icon path={icon} size={64} />
            <Typography id={titleId} variant="h1" component="h2" sx={{ fontSize: '2.5rem' }}>
              {text.verdicts[verdict]}
            </Typography>
            {code && <code>{formatCode(code)}</code>}
          </div>
          <VerdictDetails screen={screen} />
        </Box>
        <Box sx={{ ...column, pt: 1, pb: { xs: 2, md: 6 } }}>
          {shown && !isOpen && (
            <UndoButton shown={shown} onUndo={till.undo} isBusy={isBusy} sx={lesser} />
          )}
          {verdict === 'refused' && (
            <Action onPress={till.checkAgain} isBusy={isBusy} sx={lesser}>
              {isBusy ? text.verdicts.checking : text.checkAgain}
            </Action>
          )}
          {isOpen && verdict !== 'valid' && (
            <Action onPress={till.redeem} isBusy={isBusy} sx={lesser}>
              {isBusy ? text.redeeming : text.acceptAnyway}
            </Action>
          )}
          <Action onPress={till.close} sx={verdict === 'valid' || isWaiting ? lesser : main}>
            {verdict === 'done' ? text.next : text.back}
          </Action>
          {/* A verdict may come at any moment, so no button stands where one that redeems will. */}
          {isWaiting && (
            <Box
              sx={{
                height: 132,
                display: 'grid',
                placeContent: 'center',
                justifyItems: 'center',
                gap: 1,
              }}
            >
              <CircularProgress color="inherit" aria-hidden />
              {verdict !== 'checking' && text.stillTrying}
            </Box>
          )}
          {verdict === 'valid' && (
            <Action onPress={till.redeem} isBusy={isBusy} sx={main}>
              {isBusy ? text.redeeming : text.redeem}
            </Action>
          )}
        </Box>
      </Box>
    </Modal>
  );
}

type ActionProps = Pick<ButtonProps, 'sx' | 'variant' | 'children'> & { isBusy?: boolean };

/** The second half of a double tap would land on the next verdict's button, and does nothing. */
function Action({ onPress, isBusy = false, ...button }: ActionProps & { onPress(): void }) {
  return (
    <BusyButton
      {...button}
      isBusy={isBusy}
      onClick={({ detail: tapCount }) => tapCount < 2 && onPress()}
    />
  );
}

/** Counts down, and is gone when the time is up. */
export function UndoButton({
  shown,
  onUndo,
  ...button
}: ActionProps & { shown: ShownVoucher; onUndo(shown: ShownVoucher): void }) {
  const text = useBusinessMessages().till;
  const timeLeft = useUndoTimeLeft(shown);
  if (!timeLeft) return null;
  return (
    <Action {...button} onPress={() => onUndo(shown)}>
      {button.isBusy ? text.undoing : text.undo(timeLeft)}
    </Action>
  );
}
