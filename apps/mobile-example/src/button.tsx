import { Pressable, StyleSheet, Text } from 'react-native';
import { colours } from './look';

interface Props {
  title: string;
  isQuiet?: boolean;
  isBusy?: boolean;
  onPress(): void;
}

export function Button({ title, isQuiet, isBusy, onPress }: Props) {
  return (
    <Pressable
      role="button"
      disabled={isBusy}
      onPress={() => onPress()}
      style={[styles.button, isQuiet ? styles.quiet : styles.loud, isBusy && styles.busy]}
    >
      <Text style={[styles.title, { color: isQuiet ? colours.green : colours.paper }]}>
        {title}
      </Text>
    </Pressable>
  );
}

const styles = StyleSheet.create({
  button: { minHeight: 44, justifyContent: 'center', borderRadius: 22 },
  loud: { paddingHorizontal: 18, backgroundColor: colours.green },
  quiet: { paddingHorizontal: 4 },
  busy: { opacity: 0.6 },
  title: { fontSize: 15, fontWeight: '600', textAlign: 'center' },
});
