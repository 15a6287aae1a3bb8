import { mdiFlagOutline, mdiWhatsapp } from '@mdi/js';
import { designStories, ignore, longText, press, unfinished } from '@synchronia/stories';
import { ActionButton, BusyButton, OutsideButton, QuietButton, TextButton } from './buttons';
import { ChoiceChip } from './chips';
import { ConfirmDialog, DialogFrame } from './dialogs';
import { IconAction } from './icon-action';
import { LanguageChoice } from './language-choice';
import { Link } from './link';
import { BackButton } from './master-detail';
import { Hint } from './section-text';
import { DesignRoot } from '../design-root';

const unreachable = { homePath: '/', chooseLanguage: () => Promise.reject(new Error('Sample')) };

export default designStories({
  ActionButton: {
    Default: ({ words }) => (
      <ActionButton variant="contained" run={async () => undefined}>
        {words.label}
      </ActionButton>
    ),
    Loading: {
      draw: ({ words }) => (
        <ActionButton variant="contained" run={unfinished}>
          {words.label}
        </ActionButton>
      ),
      play: press('button'),
    },
    LongText: longText,
  },
  BusyButton: {
    Default: ({ words }) => (
      <BusyButton variant="outlined" isBusy={false}>
        {words.label}
      </BusyButton>
    ),
    Loading: ({ messages }) => (
      <BusyButton variant="outlined" isBusy>
        {messages.general.busy}
      </BusyButton>
    ),
    LongText: longText,
  },
  OutsideButton: {
    Default: ({ words }) => (
      <OutsideButton href="/" icon={mdiWhatsapp}>
        {words.label}
      </OutsideButton>
    ),
    LongText: longText,
  },
  QuietButton: {
    Default: ({ words }) => (
      <QuietButton icon={mdiFlagOutline} onClick={ignore}>
        {words.label}
      </QuietButton>
    ),
    LongText: longText,
  },
  TextButton: {
    Default: ({ words }) => <TextButton onClick={ignore}>{words.label}</TextButton>,
    LongText: longText,
  },
  IconAction: { Default: ({ words }) => <IconAction label={words.label} icon={mdiFlagOutline} /> },
  BackButton: { Default: () => <BackButton otherwiseTo="/" /> },
  Link: {
    Default: ({ words }) => <Link to="/">{words.label}</Link>,
    LongText: longText,
  },
  ChoiceChip: {
    Default: ({ words }) => <ChoiceChip aria-pressed={false}>{words.label}</ChoiceChip>,
    Chosen: ({ words }) => <ChoiceChip aria-pressed>{words.label}</ChoiceChip>,
    LongText: longText,
  },
  LanguageChoice: {
    Default: () => <LanguageChoice />,
    Failed: {
      draw: ({ messages }) => (
        <DesignRoot app={unreachable} messages={messages}>
          <LanguageChoice />
        </DesignRoot>
      ),
      play: press('[aria-pressed=false]'),
    },
  },
  DialogFrame: {
    Default: ({ words }) => (
      <DialogFrame title={words.headline} onClosed={ignore}>
        {() => <Hint sx={{ p: 2.5, pt: 0 }}>{words.paragraph}</Hint>}
      </DialogFrame>
    ),
    LongText: longText,
  },
  ConfirmDialog: {
    Default: ({ words, messages }) => (
      <ConfirmDialog
        title={words.headline}
        question={words.sentence}
        confirmLabel={words.label}
        keepLabel={messages.general.close}
        onConfirm={unfinished}
        onClosed={ignore}
      />
    ),
    Loading: { play: press('.MuiButton-contained') },
    LongText: longText,
  },
});
