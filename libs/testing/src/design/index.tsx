import { DesignRoot, FollowLink, MaterialTheme } from '@synchronia/design';
import { type CoreMessages, type Language, type Messages, messagesFor } from '@synchronia/domain';
import { render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { type ReactNode, useState } from 'react';
import { MemoryRouter, useLocation, useNavigate } from 'react-router-dom';

interface Options {
  /** The words to start with. */
  messages?: CoreMessages;
  /** The address to start at. */
  at?: string;
  /** Runs ahead of a switch of language, which fails if this does. */
  onLanguage?(messages: Messages): Promise<void>;
  /** Goes around the element, inside the theme. */
  around?(children: ReactNode): ReactNode;
}

/** Draws an element with the theme, the words and a router. Gives a `user` to work it with. */
export function renderElement(element: ReactNode, options: Options = {}) {
  function App({ children }: { children: ReactNode }) {
    const [messages, setMessages] = useState<CoreMessages>(options.messages ?? messagesFor('en'));
    async function chooseLanguage(language: Language) {
      await options.onLanguage?.(messagesFor(language));
      setMessages(messagesFor(language));
    }
    return (
      <DesignRoot app={{ homePath: '/home', chooseLanguage }} messages={messages}>
        <MaterialTheme>
          <MemoryRouter initialEntries={[options.at ?? '/']}>
            <Links>{options.around?.(children) ?? children}</Links>
            <Path />
          </MemoryRouter>
        </MaterialTheme>
      </DesignRoot>
    );
  }
  const view = render(element, { wrapper: App });
  return { ...view, user: userEvent.setup(), path: () => view.getByTestId('path').textContent };
}

const Links = ({ children }: { children: ReactNode }) => (
  <FollowLink value={useNavigate()}>{children}</FollowLink>
);

const Path = () => <data data-testid="path">{useLocation().pathname}</data>;
