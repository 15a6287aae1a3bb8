import { serverMessages } from '@synchronia/domain';
import { invalidInput } from '../../http/api-error';

export async function assertUncommonPassword(password: string) {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const isOneCharacter = new Set(password).size === 1;
  if (isOneCharacter || dictionary['passwords-common'].includes(password.toLowerCase())) {
    throw invalidInput({ password: serverMessages.commonPassword });
  }
}
