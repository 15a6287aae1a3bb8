import Box from '@mui/material/Box';
import { clampLines, Hint } from '@synchronia/design';
import type { Intent } from '@synchronia/domain';
import { useHasPlans, useIntentSubject, useVisitorMessages } from '@synchronia/domain/client';
import { NameChoice } from '../plans/name-choice';

interface Props {
  intent: Intent;
  /** For a seat in a plan: whether its members will see the shopper's name. */
  isNamed: boolean;
  onNamed(isNamed: boolean): void;
}

const look = { display: 'grid', gap: 0.5, p: 2, borderRadius: 1, bgcolor: 'tint.green' };

/** Above the login screen's form: what the visitor pressed, and that it will be done. */
export function WhyAnAccount({ intent, isNamed, onNamed }: Props) {
  const text = useVisitorMessages();
  const subject = useIntentSubject(intent);
  const hasPlans = useHasPlans();
  return (
    <Box data-testid="why-an-account" sx={look}>
      {text.why[intent.action]}
      <Box component="b" sx={{ ...clampLines(1), minHeight: '1.5em' }}>
        {subject}
      </Box>
      <Hint>{text.thenDone}</Hint>
      {hasPlans && intent.action === 'join' && <NameChoice isNamed={isNamed} onChange={onNamed} />}
    </Box>
  );
}
