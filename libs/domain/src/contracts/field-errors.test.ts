import { object, string } from 'yup';
import { signUpForm } from '../auth/auth-forms';
import { messagesFor } from '../messages/messages-for';
import { allContracts } from './contracts';
import { fieldErrors } from './field-errors';
import { flagField, idField, integerField, textField } from './fields';

function errorsOf(schema, input, language) {
  try {
    schema.validateSync(input, { abortEarly: false });
    return {};
  } catch (error) {
    return fieldErrors(error, messagesFor(language));
  }
}

test('one form gives its errors in either language', () => {
  const input = { username: 'a'.repeat(61), email: 'atieno' };
  expect(errorsOf(signUpForm, input, 'en')).toEqual({
    username: 'username must be at most 60 characters',
    email: 'Enter a valid email address',
    password: 'Password is required',
  });
  expect(errorsOf(signUpForm, input, 'sw')).toEqual({
    username: 'Sehemu ya jina la mtumiaji isizidi herufi 60',
    email: 'Weka anwani sahihi ya barua pepe',
    password: 'Nenosiri linahitajika',
  });
});

test.each([
  ['dealId', idField(), undefined, 'Sehemu ya "dealId" inahitajika'],
  ['city', textField(9), null, 'Sehemu ya mji si sahihi'],
  ['city', textField(9).min(2), 'a', 'Sehemu ya mji iwe na angalau herufi 2'],
  ['city', textField(9), 'a\0', 'Sehemu ya mji ina alama ambayo si maandishi'],
  ['price[lte]', integerField(1, 5000), 0, 'Sehemu ya bei ya juu iwe nambari kuanzia 1 hadi 5,000'],
  ['page', integerField(1, 5), 'x', 'Sehemu ya ukurasa iwe nambari kuanzia 1 hadi 5'],
  ['page', integerField(1, 5), 1.5, 'Sehemu ya ukurasa iwe nambari kamili'],
  ['isOn', flagField(), 'x', 'Sehemu ya "isOn" iwe true au false'],
  ['sort', string().oneOf(['a', 'b']), 'c', 'Sehemu ya mpangilio iwe mojawapo ya: a, b'],
])('Swahili names %s and its fault (%#)', (name, field, value, error) => {
  expect(errorsOf(object({ [name]: field }), { [name]: value }, 'sw')).toEqual({ [name]: error });
});

test('no call refuses a Swahili speaker in English', async () => {
  const errors = [];
  for (const contract of Object.values(allContracts())) {
    const { params, query, body } = await contract.schemas();
    for (const schema of [params, query, body].filter(Boolean)) {
      for (const value of [undefined, null, '', '?', -1e12, 0.5, '?'.repeat(20_000)]) {
        const input = Object.fromEntries(Object.keys(schema.fields).map((name) => [name, value]));
        errors.push(...Object.values(errorsOf(schema, input, 'sw')));
      }
    }
  }
  expect(errors.length).toBeGreaterThan(500);
  expect(errors.filter((error) => /\b(must|is|be|field|of|the|valid)\b/i.test(error))).toEqual([]);
});
