import {
  type AnswerOf,
  type Contract,
  type Language,
  type Messages,
  messagesFor,
  type RequestOf,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import {
  callServer,
  createClientStore,
  type Identity,
  type IdentityProvider,
  restoreSession,
  type Transport,
  useSession,
} from '@synchronia/domain/client';
import { StoreProvider } from '@synchronia/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { openLine } from './line';
import { usualReplies } from './samples/answers';
import { SAMPLE_POSITION, type Samples } from './samples/records';
import type { State } from './stories';

interface Props {
  state: State;
  samples: Samples;
  language: Language;
  children: ReactNode;
}

/** The real store. Its line, its user, its position and its storage are the story's own. */
export function SampleStore({ children, ...scene }: Props) {
  const [store] = useState(() => openStore(scene));
  useEffect(() => void store.dispatch(restoreSession()), [store]);
  return (
    <StoreProvider store={store}>
      {scene.state.isPage ? children : <OnceUserIsKnown>{children}</OnceUserIsKnown>}
    </StoreProvider>
  );
}

const OnceUserIsKnown = ({ children }: { children: ReactNode }) =>
  useSession().status !== 'loading' && children;

/** The app's own provider calls `fetch` itself, so this one makes the same calls over the line. */
function identityOn(
  line: { transport: Transport; messages: Messages },
  user: Identity | null,
): IdentityProvider {
  const call = <Call extends Contract>(contract: Call, request: RequestOf<Call>) =>
    callServer(contract, request, { ...line, baseUrl: '' });
  const begin = ({ user: { id, ...rest } }: AnswerOf<typeof signInWithEmail>) => ({
    uid: id,
    ...rest,
  });
  return {
    restore: async () => user,
    getToken: async () => null,
    reauthenticate: async (password) => ({ password }),
    signOut: async () => undefined,
    signIn: (body) => call(signInWithEmail, { body }).then(begin),
    signUp: ({ username: name, ...login }) =>
      call(signUpWithEmail, { body: { name, ...login } }).then(begin),
    sendPasswordReset: async (email) =>
      void (await call(requestPasswordReset, { body: { email } })),
    resetPassword: async (token, password) =>
      void (await call(resetPassword, { body: { token, password } })),
  };
}

function openStore({
  state: { replies = [], isVisitor },
  samples,
  language,
}: Omit<Props, 'children'>) {
  const own = typeof replies === 'function' ? replies(samples) : replies;
  const line = {
    transport: openLine([...own, ...usualReplies(samples)]),
    messages: messagesFor(language),
  };
  const { uid, email, username: name } = samples.account;
  const stored = new Map<string, string>();
  return createClientStore({
    baseUrl: '',
    ...line,
    identity: identityOn(line, isVisitor ? null : { uid, email, name }),
    getLocation: async () => SAMPLE_POSITION,
    storage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
    },
  });
}
