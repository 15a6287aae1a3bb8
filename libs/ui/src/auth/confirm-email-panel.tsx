import Button from '@mui/material/Button';
import { messages, paths } from '@synchronia/domain';
import { useAuth, useEmailConfirmation, useSession } from '@synchronia/domain/client';
import { useTransition } from 'react';
import { Link } from 'react-router-dom';
import { FailureState } from '../feedback/failure-state';
import { Spinner } from '../feedback/spinner';
import { AuthHeading } from './auth-heading';

const text = messages.auth;

/** Where a confirmation mail's link leads. */
export function ConfirmEmailPanel({ token }: { token: string }) {
  const { isConfirmed, failure, retry } = useEmailConfirmation(token);
  const { account } = useSession();
  const isLinkBad = !token || failure?.status === 400;

  if (isConfirmed || (isLinkBad && account?.isVerified)) {
    return (
      <>
        <div role="status">
          <AuthHeading title={text.confirmedTitle} lead={text.confirmedLead} />
        </div>
        <Button variant="contained" component={Link} to={paths.home}>
          {account ? text.browseDeals : text.signIn}
        </Button>
      </>
    );
  }
  if (isLinkBad) {
    return (
      <>
        <AuthHeading title={text.confirmTitle} lead={text.confirmationLinkInvalid} />
        {account ? <SendAgain /> : <SignInFirst />}
      </>
    );
  }
  return (
    <>
      <AuthHeading title={text.confirmTitle} lead={text.confirmLead} />
      {failure ? <FailureState failure={failure} onRetry={retry} /> : <Spinner />}
    </>
  );
}

function SendAgain() {
  const { sendConfirmation } = useAuth();
  const [isBusy, startSending] = useTransition();
  const send = () => startSending(async () => void (await sendConfirmation()));
  return (
    <Button variant="contained" aria-disabled={isBusy} onClick={isBusy ? undefined : send}>
      {isBusy ? text.busy : text.sendNewLink}
    </Button>
  );
}

function SignInFirst() {
  return (
    <Button
      variant="contained"
      component={Link}
      to={paths.login}
      state={{ returnTo: paths.confirmEmail }}
    >
      {text.signInForNewLink}
    </Button>
  );
}
