import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Language, LANGUAGE_NAMES } from '@synchronia/domain';
import { useState } from 'react';
import { useApp, useCoreMessages } from '../design-root';
import { ChoiceChip } from './chips';

const languages = Object.keys(LANGUAGE_NAMES) as Language[];

/** Switches the language of the whole app. */
export function LanguageChoice() {
  const text = useCoreMessages().general;
  const { chooseLanguage } = useApp();
  const [hasFailed, setHasFailed] = useState(false);

  function choose(language: Language) {
    setHasFailed(false);
    chooseLanguage(language).catch(() => setHasFailed(true));
  }

  return (
    <div>
      <Box
        role="group"
        aria-label={text.chooseLanguage}
        sx={{ display: 'flex', gap: 1, color: 'text.primary' }}
      >
        {languages.map((language) => (
          <ChoiceChip
            key={language}
            lang={language}
            aria-pressed={language === text.language}
            onClick={() => choose(language)}
          >
            {LANGUAGE_NAMES[language]}
          </ChoiceChip>
        ))}
      </Box>
      {hasFailed && (
        <Typography role="alert" variant="body2" sx={{ mt: 1 }}>
          {text.networkFailure}
        </Typography>
      )}
    </div>
  );
}
