import { useAuth, useMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { Button, Text, TextInput, View } from 'react-native';

export function SignIn() {
  const messages = useMessages();
  const { signIn } = useAuth();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [errors, setErrors] = useState<string[]>([]);

  async function submit() {
    const failure = await signIn({ email, password });
    setErrors(Object.values(failure?.fields ?? {}));
  }

  return (
    <View>
      <TextInput
        placeholder={messages.auth.email}
        inputMode="email"
        autoCapitalize="none"
        onChangeText={setEmail}
      />
      <TextInput placeholder={messages.auth.password} secureTextEntry onChangeText={setPassword} />
      <Text>{errors.join('\n')}</Text>
      <Button title={messages.auth.signIn} onPress={submit} />
    </View>
  );
}
