import { invalidInput } from '../../../platform/errors';

export async function assertUncommonPassword(password: string, field = 'password') {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  // The form that is hashed, in which full-width letters are plain ones.
  const plain = password.normalize('NFKC');
  const isOneCharacter = new Set(plain).size === 1;
  if (isOneCharacter || dictionary['passwords-common'].includes(plain.toLowerCase())) {
    throw invalidInput({ [field]: (say) => say.commonPassword });
  }
}
