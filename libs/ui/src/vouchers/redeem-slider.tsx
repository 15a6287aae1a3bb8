import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import { BusyButton, Hint } from '@synchronia/design';
import { useMessages } from '@synchronia/domain/client';
import { useEffect, useRef, useState } from 'react';

const END = 100;
const FAR_ENOUGH = 90;

const Slider = styled('input')(({ theme: { vars } }) => {
  const thumb = {
    appearance: 'none',
    boxSizing: 'border-box',
    width: 56,
    height: 56,
    borderRadius: '50%',
    border: `18px solid ${vars.palette.primary.main}`,
    background: vars.palette.primary.contrastText,
    cursor: 'grab',
  } as const;
  return {
    appearance: 'none',
    position: 'relative',
    display: 'block',
    width: '100%',
    height: 56,
    margin: 0,
    borderRadius: 28,
    background: 'none',
    touchAction: 'pan-y',
    '&::-webkit-slider-thumb': thumb,
    '&::-moz-range-thumb': thumb,
  };
});

/**
 * A native slider, so that a tap at its end or the End key does what a drag does. Since those are
 * easy to do by accident, reaching the end asks once more.
 */
export function RedeemSlider({ isBusy, onRedeem }: { isBusy: boolean; onRedeem(): void }) {
  const text = useMessages().vouchers;
  const [position, setPosition] = useState(0);
  const [isAsking, setIsAsking] = useState(false);
  const notYet = useRef<HTMLButtonElement>(null);

  useEffect(() => notYet.current?.focus(), [isAsking]);

  function slideTo(next: number) {
    setIsAsking(next === END);
    setPosition(next % END);
  }

  if (isAsking) {
    return (
      <Box sx={{ display: 'grid', gap: 0.5 }}>
        {/* In the slider's place, so that the second half of a double tap redeems nothing. */}
        <Button ref={notYet} onClick={() => setIsAsking(false)} sx={{ height: 56 }}>
          {text.notYet}
        </Button>
        <BusyButton
          variant="contained"
          color="secondary"
          size="large"
          isBusy={isBusy}
          onClick={onRedeem}
        >
          {text.confirmRedeem}
        </BusyButton>
      </Box>
    );
  }
  return (
    <div>
      <Box sx={{ position: 'relative', borderRadius: '28px', bgcolor: 'tint.green' }}>
        <Box
          aria-hidden
          sx={{
            position: 'absolute',
            inset: 0,
            display: 'grid',
            placeItems: 'center',
            typography: 'button',
            color: 'primary.main',
          }}
        >
          {text.slide} →
        </Box>
        <Slider
          type="range"
          aria-label={text.slide}
          max={END}
          step={5}
          value={position}
          onChange={({ target }) => slideTo(target.valueAsNumber)}
          onPointerUp={() => slideTo(position >= FAR_ENOUGH ? END : 0)}
        />
      </Box>
      <Hint sx={{ mt: 1, textAlign: 'center' }}>{text.slideHint}</Hint>
    </div>
  );
}
