import { fieldErrors, signInForm } from '@synchronia/domain';
import { useAuth, useMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { ScrollView, Text, TextInput } from 'react-native';
import { Button } from '../button';
import { colours, look } from '../look';

export function SignIn() {
  const messages = useMessages();
  const { auth } = messages;
  const { signIn } = useAuth();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [faults, setFaults] = useState<Record<string, string>>();
  const [isBusy, setIsBusy] = useState(false);

  // A failure with no `fields` has already been told as a notice.
  async function submit() {
    setIsBusy(true);
    setFaults(
      await signInForm.validate({ email, password }, { abortEarly: false }).then(
        async (credentials) => (await signIn(credentials))?.fields,
        (error) => fieldErrors(error, messages),
      ),
    );
    setIsBusy(false);
  }

  return (
    <ScrollView contentContainerStyle={look.page} keyboardShouldPersistTaps="handled">
      <Text role="heading" style={look.heading}>
        {auth.login}
      </Text>
      <Text style={look.text}>{auth.loginLead}</Text>
      <TextInput
        aria-label={auth.email}
        placeholder={auth.email}
        placeholderTextColor={colours.mutedText}
        inputMode="email"
        autoComplete="email"
        autoCapitalize="none"
        onChangeText={setEmail}
        style={look.field}
      />
      {faults?.email && <Text style={look.fault}>{faults.email}</Text>}
      <TextInput
        aria-label={auth.password}
        placeholder={auth.password}
        placeholderTextColor={colours.mutedText}
        secureTextEntry
        autoComplete="current-password"
        autoCapitalize="none"
        onChangeText={setPassword}
        onSubmitEditing={submit}
        style={look.field}
      />
      {faults?.password && <Text style={look.fault}>{faults.password}</Text>}
      <Button title={auth.signIn} isBusy={isBusy} onPress={submit} />
    </ScrollView>
  );
}
