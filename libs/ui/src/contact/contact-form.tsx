import { Form, FormField, SubmitButton, useToast } from '@synchronia/design';
import { contactForm, type ContactMessage, toFailure } from '@synchronia/domain';
import { contactApi, useMessages } from '@synchronia/domain/client';
import type { FormikHelpers } from 'formik';

const blank: ContactMessage = { username: '', email: '', message: '' };

/** Sends a message to the team. What could not be sent can be restored. */
export function ContactForm() {
  const text = useMessages().contact;
  const [send] = contactApi.useSendContactMessageMutation();
  const showToast = useToast();

  async function submit(body: ContactMessage, form: FormikHelpers<ContactMessage>) {
    const { error } = await send({ body });
    form.resetForm();
    if (!error) return void showToast({ tone: 'success', message: text.sent });

    // What has been typed since stays too.
    const restore = () =>
      form.setValues(({ message }) => ({
        ...body,
        message: `${body.message}\n\n${message}`.trim(),
      }));
    showToast({
      tone: 'error',
      message: toFailure(error).message,
      isLasting: true,
      action: { label: text.restore, run: restore },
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
