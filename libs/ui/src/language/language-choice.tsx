import Box from '@mui/material/Box';
import { type Language, LANGUAGE_NAMES, messages } from '@synchronia/domain';
import { ChoiceChip } from '../forms/choice-chip';
import { chooseLanguage } from './device-language';

export function LanguageChoice() {
  const { language: current, chooseLanguage: label } = messages.general;
  return (
    <Box role="group" aria-label={label} sx={{ display: 'flex', gap: 1, color: 'text.primary' }}>
      {(Object.keys(LANGUAGE_NAMES) as Language[]).map((language) => (
        <ChoiceChip
          key={language}
          lang={language}
          aria-pressed={language === current}
          onClick={() => language !== current && chooseLanguage(language)}
        >
          {LANGUAGE_NAMES[language]}
        </ChoiceChip>
      ))}
    </Box>
  );
}
