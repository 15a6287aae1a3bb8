import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ActionButton, ConfirmDialog, FailureState, Link, Spinner } from '@synchronia/design';
import { LoginPanel, paths } from '@synchronia/domain';
import {
  useAuth,
  useConfirmationLink,
  useEmailConfirmation,
  useMessages,
  useSession,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { AuthHeading } from './auth-layout';

type LinkState = ReturnType<typeof useConfirmationLink>;
type LinkedAccount = NonNullable<LinkState['data']>;

/** Where a confirmation mail's link leads. */
export function ConfirmEmailPanel({ token }: { token: string }) {
  const text = useMessages().auth;
  const link = useConfirmationLink(token);
  const [isAgreed, setIsAgreed] = useState(false);
  const isWanted = link.isOwn || isAgreed;
  const confirmation = useEmailConfirmation(isWanted ? token : '');
  const { failure, retry } = link.data ? confirmation : link;

  if (link.data && (link.data.isVerified || confirmation.isConfirmed)) {
    return <Confirmed linked={link.data} />;
  }
  if (!token || failure?.status === 400) return <BadLink />;
  if (link.data && !isWanted) {
    return <Question linked={link.data} confirm={() => setIsAgreed(true)} disown={link.disown} />;
  }
  return (
    <>
      <AuthHeading title={text.confirmTitle} lead={text.confirmLead} />
      {failure ? <FailureState failure={failure} onRetry={retry} /> : <Spinner />}
    </>
  );
}

interface QuestionProps extends Pick<LinkState, 'disown'> {
  linked: LinkedAccount;
  confirm(): void;
}

function Question({ linked: { username, email }, confirm, disown }: QuestionProps) {
  const text = useMessages().auth;
  const { showPanel } = useAuth();
  const navigate = useNavigate();
  const [isAsking, setIsAsking] = useState(false);

  async function erase() {
    if (await disown()) return;
    showPanel(LoginPanel.signUp);
    void navigate(paths.login, { replace: true });
  }

  return (
    <>
      <AuthHeading title={text.isThisYours} lead={text.accountNamed(username, email)} />
      <Button variant="contained" onClick={confirm}>
        {text.yesConfirm}
      </Button>
      <Button color="error" onClick={() => setIsAsking(true)}>
        {text.notMine}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={text.disownTitle}
          question={text.disownQuestion(username)}
          confirmLabel={text.disown}
          keepLabel={text.keepAccount}
          onConfirm={erase}
          onClosed={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

function Confirmed({ linked: { uid, username, email, returnTo } }: { linked: LinkedAccount }) {
  const text = useMessages().auth;
  const { account } = useSession();
  const isOfDeal = [paths.deal, paths.sharedDeal, paths.group].some((path) =>
    returnTo?.startsWith(path('')),
  );
  const onward = returnTo ? text.carryOn : account ? text.browseDeals : text.signIn;
  return (
    <>
      <div role="status">
        <AuthHeading title={text.confirmedTitle} lead={text.accountConfirmed(username, email)} />
      </div>
      {account && account.uid !== uid && (
        <Typography>{text.signedInAsOther(account.username)}</Typography>
      )}
      <Button variant="contained" component={Link} to={returnTo ?? paths.home} replace>
        {isOfDeal ? text.backToDeal : onward}
      </Button>
    </>
  );
}

function BadLink() {
  const text = useMessages().auth;
  const { account } = useSession();
  const { sendConfirmation } = useAuth();
  if (account?.isVerified) return <Confirmed linked={{ ...account, returnTo: null }} />;
  return (
    <>
      <AuthHeading title={text.confirmTitle} lead={text.confirmationLinkInvalid} />
      {account ? (
        <ActionButton variant="contained" run={sendConfirmation}>
          {text.sendNewLink}
        </ActionButton>
      ) : (
        <Button
          variant="contained"
          component={Link}
          to={paths.login}
          state={{ returnTo: paths.confirmEmail }}
        >
          {text.signInForNewLink}
        </Button>
      )}
    </>
  );
}
