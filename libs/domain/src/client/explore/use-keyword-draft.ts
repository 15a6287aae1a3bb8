import { useEffect, useRef, useState } from 'react';

const KEYWORD_DEBOUNCE_MS = 300;

/** The text of a search box. It becomes the keyword once the typing pauses, or on `submit`. */
export function useKeywordDraft(keyword: string, onKeywordChange: (keyword: string) => void) {
  const [draft, setDraft] = useState(keyword);
  const submitted = useRef(keyword);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  // Our own keyword coming back must not undo what was typed since. Any other replaces the text.
  useEffect(() => {
    if (keyword === submitted.current) return;
    clearTimeout(timer.current);
    submitted.current = keyword;
    setDraft(keyword);
  }, [keyword]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function submit(text: string) {
    clearTimeout(timer.current);
    setDraft(text);
    submitted.current = text.trim();
    onKeywordChange(submitted.current);
  }

  function edit(text: string) {
    clearTimeout(timer.current);
    setDraft(text);
    timer.current = setTimeout(() => submit(text), KEYWORD_DEBOUNCE_MS);
  }

  return { draft, edit, submit };
}
