import Button from '@mui/material/Button';
import { contactForm, type ContactMessage, messages, toFailure } from '@synchronia/domain';
import { contactApi } from '@synchronia/domain/client';
import type { FormikHelpers } from 'formik';
import { useSnackbar } from 'notistack';
import { Form } from '../forms/form';
import { FormField } from '../forms/form-field';
import { SubmitButton } from '../forms/submit-button';

const text = messages.contact;
const blank: ContactMessage = { username: '', email: '', message: '' };

export function ContactForm() {
  const [send] = contactApi.useSendContactMessageMutation();
  const { enqueueSnackbar, closeSnackbar } = useSnackbar();

  async function submit(body: ContactMessage, form: FormikHelpers<ContactMessage>) {
    const { error } = await send({ body });
    form.resetForm();
    if (!error) return void enqueueSnackbar(text.sent, { variant: 'success' });

    function restore() {
      void form.setValues(body);
      closeSnackbar(toast);
    }
    const toast = enqueueSnackbar(toFailure(error).message, {
      variant: 'error',
      // Each failure holds other words to restore.
      preventDuplicate: false,
      action: <Button onClick={restore}>{text.restore}</Button>,
    });
    return undefined;
  }

  return (
    <Form label={text.title} schema={contactForm} initialValues={blank} onSubmit={submit}>
      <FormField name="username" label={text.username} autoComplete="name" />
      <FormField name="email" type="email" label={text.email} autoComplete="email" />
      <FormField name="message" as="textarea" rows={4} label={text.message} />
      <SubmitButton>{text.submit}</SubmitButton>
    </Form>
  );
}
