import { jest } from '@jest/globals';
import { messages } from '@synchronia/domain';
import { renderElement } from '@synchronia/testing/design';
import { screen } from '@testing-library/react';
import { LanguageChoice } from '../index';

test('a language whose words cannot be had is told as failed, and can be chosen again', async () => {
  const onLanguage = jest.fn().mockRejectedValueOnce(new Error('No line'));
  const { user } = renderElement(<LanguageChoice />, { onLanguage });
  await user.click(screen.getByText('Kiswahili'));
  expect(await screen.findByRole('alert')).toHaveTextContent(messages.general.networkFailure);
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('English');

  await user.click(screen.getByText('Kiswahili'));
  await screen.findByRole('button', { pressed: true, name: 'Kiswahili' });
  expect(screen.queryByRole('alert')).toBeNull();
});
