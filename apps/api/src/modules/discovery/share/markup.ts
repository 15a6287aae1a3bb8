import { charactersOf } from '@synchronia/domain';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** HTML or XML that is safe to send. Only this file can make one. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString() {
    return this.#source;
  }
}

export type { Markup };

type Value = Markup | string | number | false | null | undefined | Value[];

function render(value: Value): string {
  if (value instanceof Markup) return value.toString();
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === false) return '';
  return String(value ?? '').replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

/** Escapes each value that is not itself markup, for text or a quoted attribute. Drops indentation. */
export const markup = (parts: TemplateStringsArray, ...values: Value[]) =>
  new Markup(
    parts.map((part, index) => part.replace(/\n\s+/g, '\n') + render(values[index])).join(''),
  );

/** A script's text knows no entities, so `<` is written as JSON's own escape. */
export const jsonLd = (data: object) =>
  new Markup(
    `<script type="application/ld+json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`,
  );

const ESCAPED = /[^ -\u{10FFFF}]|[&<>"'\\]/gu;
// In HTML or JSON.
const LONGEST_ESCAPE = '&quot;';
const ELLIPSIS = '…';

/** As much of the text as takes `maxBytes` once escaped, so that no content can swell a page. */
export function excerpt(text: string, maxBytes: number): string {
  let kept = '';
  let bytes = 0;
  // No character takes less than a byte for each of its units, so the rest cannot be kept.
  for (const character of charactersOf(text.slice(0, maxBytes + 2))) {
    bytes += Buffer.byteLength(character.replace(ESCAPED, LONGEST_ESCAPE));
    if (bytes > maxBytes) return kept.trimEnd() + ELLIPSIS;
    kept += character;
  }
  return kept;
}
