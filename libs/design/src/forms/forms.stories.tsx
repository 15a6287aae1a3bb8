import type { Failure } from '@synchronia/domain';
import { designStories, ignore, longText, press, submit, unfinished } from '@synchronia/stories';
import type { ReactNode } from 'react';
import { object } from 'yup';
import { DraftDialog } from './draft-dialog';
import { Field, SelectField } from './field';
import { Form, SubmitButton } from './form';
import { FormField, PasswordField, RadioChoice, RadioGroup } from './form-fields';
import { SwitchRow } from './switch-row';

type Scene = { words: { label: string; sentence: string }; failure: Failure };

const submitted = { play: submit() };

/** A form of the one field `text`, which the server refuses. */
const refused = ({ words, failure }: Scene, text = words.sentence) => ({
  schema: object(),
  initialValues: { text },
  onSubmit: async (): Promise<Failure | undefined> => ({
    ...failure,
    fields: { text: failure.message },
  }),
});

const inForm = (scene: Scene, field: ReactNode, changes?: Partial<ReturnType<typeof refused>>) => (
  <Form label={scene.words.label} {...refused(scene)} {...changes}>
    {field}
    <SubmitButton>{scene.words.label}</SubmitButton>
  </Form>
);
const blank = { initialValues: { text: '' } };
const slow = { onSubmit: unfinished };

const textField = ({ words }: Scene) => (
  <FormField name="text" label={words.label} hint={words.sentence} />
);
const password = ({ words }: Scene) => <PasswordField name="text" label={words.label} />;
const choice = ({ words }: Scene) => (
  <RadioChoice name="text" value={words.sentence} hint={words.sentence}>
    {words.label}
  </RadioChoice>
);
const choices = (scene: Scene) => (
  <RadioGroup name="text" label={scene.words.label}>
    {choice(scene)}
    <RadioChoice name="text" value="other">
      {scene.words.sentence}
    </RadioChoice>
  </RadioGroup>
);

const inDialog = (scene: Scene, changes?: Partial<ReturnType<typeof refused>>) => (
  <DraftDialog title={scene.words.label} {...refused(scene)} {...changes} onClosed={ignore}>
    {() => (
      <>
        {textField(scene)}
        <SubmitButton>{scene.words.label}</SubmitButton>
      </>
    )}
  </DraftDialog>
);

export default designStories({
  Field: {
    Default: ({ words }) => (
      <Field label={words.label} hint={words.sentence} defaultValue={words.headline} />
    ),
    Empty: ({ words }) => <Field label={words.label} placeholder={words.headline} />,
    Failed: ({ words, failure }) => <Field label={words.label} error={failure.message} />,
    LongText: longText,
  },
  SelectField: {
    Default: ({ words }) => (
      <SelectField
        label={words.label}
        value={words.headline}
        options={[words.headline, words.business]}
        labelOf={String}
        onChange={ignore}
      />
    ),
    LongText: longText,
  },
  Form: {
    Default: (scene) => inForm(scene, textField(scene)),
    Empty: (scene) => inForm(scene, textField(scene), blank),
    Loading: { ...submitted, draw: (scene) => inForm(scene, textField(scene), slow) },
    Failed: submitted,
    LongText: longText,
  },
  FormField: {
    Default: (scene) => inForm(scene, textField(scene)),
    Empty: (scene) => inForm(scene, textField(scene), blank),
    Failed: submitted,
    LongText: longText,
  },
  PasswordField: {
    Default: (scene) => inForm(scene, password(scene)),
    Empty: (scene) => inForm(scene, password(scene), blank),
    Failed: submitted,
    LongText: longText,
  },
  RadioGroup: {
    Default: (scene) => inForm(scene, choices(scene)),
    Empty: (scene) => inForm(scene, choices(scene), blank),
    Failed: submitted,
    LongText: longText,
  },
  RadioChoice: { Default: (scene) => inForm(scene, choice(scene)), LongText: longText },
  SubmitButton: {
    Default: (scene) => inForm(scene, null, slow),
    Loading: submitted,
    LongText: longText,
  },
  DraftDialog: {
    Default: (scene) => inDialog(scene),
    Empty: (scene) => inDialog(scene, blank),
    Loading: { ...submitted, draw: (scene) => inDialog(scene, slow) },
    Failed: submitted,
    LongText: longText,
  },
  SwitchRow: {
    Default: ({ words }) => (
      <SwitchRow isOn save={async () => undefined} hint={words.sentence}>
        {words.label}
      </SwitchRow>
    ),
    Loading: {
      draw: ({ words, messages }) => (
        <SwitchRow isOn={false} save={unfinished} savingText={messages.general.busy}>
          {words.label}
        </SwitchRow>
      ),
      play: press('input'),
    },
    LongText: longText,
  },
});
