import { Spinner } from '@synchronia/design';
import { type Intent, LoginPanel, pageOfIntent, paths, readIntent } from '@synchronia/domain';
import {
  useAuth,
  useFinishIntent,
  useHasPlans,
  useHasSignedIn,
  useSession,
} from '@synchronia/domain/client';
import { ASK_FOR_PLAN, AuthLayout, LoginPanels, WhyAnAccount } from '@synchronia/ui';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';

export default function LoginPage() {
  const { status, identity, failure } = useSession();
  const { showPanel } = useAuth();
  const [params] = useSearchParams();
  const intent = readIntent((name) => params.get(name));
  const asked = ((useLocation().state ?? {}) as { returnTo?: string }).returnTo;
  const returnTo = intent ? pageOfIntent(intent) : (asked ?? paths.home);
  const isKnown = useHasSignedIn();
  const [isNamed, setIsNamed] = useState(true);

  const named = [LoginPanel.login, LoginPanel.signUp].find(
    (one) => String(one) === params.get('panel'),
  );
  const panel = named ?? (intent && (isKnown ? LoginPanel.login : LoginPanel.signUp));
  useLayoutEffect(() => {
    if (panel !== undefined) showPanel(panel);
  }, [panel, showPanel]);

  // Anyone can send a link with an intent, so it is done only for someone who signs in under its words.
  const [wasAsked, setWasAsked] = useState(false);
  if (status === 'signedOut' && !wasAsked) setWasAsked(true);

  if (identity && intent && wasAsked && !failure)
    return status === 'signedIn' ? <Finishing {...{ intent, isNamed }} /> : <Spinner />;
  if (identity) return <Navigate to={returnTo} replace />;
  if (isKnown === undefined) return null;
  const why = intent && <WhyAnAccount {...{ intent, isNamed }} onNamed={setIsNamed} />;
  return (
    <AuthLayout>
      <LoginPanels {...{ returnTo, isKnown, why }} />
    </AuthLayout>
  );
}

function Finishing({ intent, isNamed }: { intent: Intent; isNamed: boolean }) {
  const navigate = useNavigate();
  const hasPlans = useHasPlans();
  const finishIntent = useFinishIntent();

  const finish = useEffectEvent(async () => {
    // A plan needs its time and its audience, which the deal's page asks for.
    if (hasPlans && intent.action === 'start')
      return navigate(pageOfIntent(intent), { replace: true, state: ASK_FOR_PLAN });
    const path = await finishIntent(intent, hasPlans && isNamed);
    if (location.pathname === paths.login) void navigate(path, { replace: true });
  });
  useEffect(() => void finish(), []);
  return <Spinner />;
}
