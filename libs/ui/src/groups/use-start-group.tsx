import { useOverlay } from '@synchronia/design';
import { type Deal, paths } from '@synchronia/domain';
import { useGroupActions, useHasPlans } from '@synchronia/domain/client';
import { lazy, useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const StartDialog = lazy(() => import('../plans/start-dialog'));

/** As the state of a link to a deal: its page opens by asking for a new plan. */
export const ASK_FOR_PLAN = 'ask-for-plan';

/** Starts a group and leads to it. Where groups are plans, `dialog` first asks for the plan. */
export function useStartGroup(deal: Deal | undefined) {
  const hasPlans = useHasPlans();
  const { isBusy, start } = useGroupActions();
  const navigate = useNavigate();
  const [dialog, ask] = useOverlay(
    (onClosed) => deal && <StartDialog deal={deal} onClosed={onClosed} />,
  );

  const { pathname, state } = useLocation();
  const askOnce = useEffectEvent(() => {
    void navigate(pathname, { replace: true });
    ask();
  });
  useEffect(() => void (state === ASK_FOR_PLAN && askOnce()), [state]);

  async function startAtOnce() {
    const group = deal && (await start(deal._id, deal.pricePerParticipants));
    if (group) void navigate(paths.group(group._id));
  }

  return { dialog, isBusy, start: hasPlans ? ask : startAtOnce };
}
