import { Global } from '@emotion/react';
import { type CoreMessages, coreMessages, type Language, reword } from '@synchronia/domain';
import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';
import { pageStyles } from './theme/page-styles';

/** What the elements need to know of the app around them. */
export interface AppSettings {
  /** Where a dead end leads on to. */
  homePath: string;
  /** Makes the app speak `language`. It rejects if the words cannot be had. */
  chooseLanguage(language: Language): Promise<void>;
}

const App = createContext<AppSettings>({ homePath: '/', chooseLanguage: async () => undefined });

/** The words of the elements below it. `DesignRoot` is one. */
export const MessagesProvider = createContext<CoreMessages>(coreMessages);

export const useApp = () => use(App);

/** The words of the nearest `MessagesProvider`. */
export const useCoreMessages = () => use(MessagesProvider);

/** `text`, kept in the page's language if that is switched while it shows. */
export function useReworded<Text extends string | undefined>(text: Text) {
  const messages = useCoreMessages();
  const [said, setSaid] = useState({ text, messages });
  if (said.text !== text) setSaid({ text, messages });
  return text && said.messages !== messages ? reword(text, said.messages, messages) : text;
}

interface Props {
  app: AppSettings;
  messages: CoreMessages;
  children: ReactNode;
}

/** Goes around a whole app, and gives it the page's styles and its language. */
export function DesignRoot({ app, messages, children }: Props) {
  useLayoutEffect(() => {
    document.documentElement.lang = messages.general.language;
  }, [messages]);

  return (
    <App value={app}>
      <Global styles={pageStyles} />
      <MessagesProvider value={messages}>{children}</MessagesProvider>
    </App>
  );
}
