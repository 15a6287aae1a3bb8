import Box from '@mui/material/Box';
import type { LoginPanel } from '@synchronia/domain';
import { useAreaChoice, useRegionGate } from '@synchronia/domain/client';
import { useEffect, useEffectEvent, useRef } from 'react';
import { AreaOffer } from './area-offer';

interface Props {
  /** Each new object starts a check. */
  attempt: { panel: LoginPanel };
  onRetry(): void;
  onSettled(hasPassed: boolean): void;
}

/** Runs the landing page's region check, and offers an area when it fails. */
export function RegionGate({ attempt, onRetry, onSettled }: Props) {
  const check = useRegionGate();
  const { status } = useAreaChoice();
  const settle = useEffectEvent(onSettled);
  const retry = useEffectEvent(onRetry);
  const statusBefore = useRef(status);

  useEffect(() => {
    let isCurrent = true;
    void check(attempt.panel).then((hasPassed) => isCurrent && settle(hasPassed));
    return () => void (isCurrent = false);
  }, [attempt, check]);

  // The permission prompt was answered after the wait for it had been given up.
  useEffect(() => {
    if (statusBefore.current === 'unanswered' && status === 'found') retry();
    statusBefore.current = status;
  }, [status]);

  return (
    <Box
      sx={{
        position: 'fixed',
        inset: 'auto 16px 16px',
        zIndex: 'appBar',
        maxWidth: 520,
        mx: 'auto',
      }}
    >
      <AreaOffer onChosen={onRetry} />
    </Box>
  );
}
