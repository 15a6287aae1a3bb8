import { type Notice, useMessages, useNotices, useSession } from '@synchronia/domain/client';
import { ActivityIndicator, Alert, AppRegistry, Button } from 'react-native';
import { Provider } from 'react-redux';
import { Chats } from './chats';
import { Feed } from './feed';
import { Inbox } from './inbox';
import { SignIn } from './sign-in';
import { store } from './store';

const showNotice = ({ message }: Notice) => Alert.alert(message);

function Screen() {
  const messages = useMessages();
  const { status, failure, retry } = useSession();
  useNotices(showNotice);

  if (failure) return <Button title={messages.general.retry} onPress={retry} />;
  if (status === 'loading') return <ActivityIndicator />;
  if (status === 'signedOut') return <SignIn />;
  return (
    <>
      <Inbox />
      <Chats />
      <Feed />
    </>
  );
}

const App = () => (
  <Provider store={store}>
    <Screen />
  </Provider>
);

AppRegistry.registerComponent('Synchronia', () => App);
