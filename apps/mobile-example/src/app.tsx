import { LANGUAGE_NAMES } from '@synchronia/domain';
import {
  type Notice,
  useIsOffline,
  useMessages,
  useNotices,
  useSession,
} from '@synchronia/domain/client';
import { useEffect, useState } from 'react';
import {
  ActivityIndicator,
  KeyboardAvoidingView,
  StatusBar,
  StyleSheet,
  Text,
  View,
} from 'react-native';
import { SafeAreaProvider, SafeAreaView } from 'react-native-safe-area-context';
import { Provider } from 'react-redux';
import { Button } from './button';
import { colours, look } from './look';
import { SignIn } from './screens/sign-in';
import { chooseLanguage, store } from './store';
import { Tabs } from './tabs';

const NOTICE_MS = 5000;

export function App() {
  return (
    <Provider store={store}>
      <SafeAreaProvider>
        <SafeAreaView style={styles.app}>
          <StatusBar barStyle="dark-content" />
          <TopBar />
          <KeyboardAvoidingView behavior="padding" style={look.fill}>
            <Screen />
          </KeyboardAvoidingView>
        </SafeAreaView>
      </SafeAreaProvider>
    </Provider>
  );
}

function TopBar() {
  const { general, shell } = useMessages();
  const { status, account, signOut } = useSession();
  const other = general.language === 'en' ? 'sw' : 'en';
  return (
    <>
      <View style={[look.row, styles.topBar]}>
        <Text style={[look.fill, styles.name]}>{general.productName}</Text>
        <Button isQuiet title={LANGUAGE_NAMES[other]} onPress={() => chooseLanguage(other)} />
        {status === 'signedIn' && <Button isQuiet title={shell.logOut} onPress={signOut} />}
      </View>
      {/* The key drops a notice that was for whoever was here before. */}
      <Banners key={account?._id} />
    </>
  );
}

/** All that the library has to say in passing, such as a wrong password, arrives as a notice. */
function Banners() {
  const { general, shell } = useMessages();
  const isOffline = useIsOffline();
  const { account } = useSession();
  const [notice, setNotice] = useState<Notice>();
  useNotices(setNotice);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const offlineText = account ? shell.offlineNotice : general.offlineTitle;
  return (
    <View aria-live="polite">
      {isOffline && <Text style={[styles.banner, styles.warning]}>{offlineText}</Text>}
      {notice && (
        <Text style={[styles.banner, notice.tone === 'error' && styles.warning]}>
          {notice.message}
        </Text>
      )}
    </View>
  );
}

function Screen() {
  const { general } = useMessages();
  const { status, failure, retry } = useSession();
  if (status === 'signedIn') return <Tabs />;
  if (status === 'signedOut') return <SignIn />;
  if (!failure) return <ActivityIndicator color={colours.green} style={look.fill} />;
  return (
    <View style={look.page}>
      <Text style={look.text}>{failure.message}</Text>
      <Button title={general.retry} onPress={retry} />
    </View>
  );
}

const styles = StyleSheet.create({
  app: { flex: 1, backgroundColor: colours.ground },
  topBar: { minHeight: 52, paddingLeft: 16, paddingRight: 12 },
  name: { fontSize: 19, fontWeight: '800', color: colours.green },
  banner: {
    paddingHorizontal: 16,
    paddingVertical: 10,
    color: colours.text,
    backgroundColor: colours.greenTint,
  },
  warning: { backgroundColor: colours.coralTint },
});
