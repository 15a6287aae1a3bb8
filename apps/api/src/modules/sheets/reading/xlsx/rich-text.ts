import { MAX_ROW_LENGTH } from '../unusable-file';
import { overlongText } from './workbook-parts';

/** Joins the runs of a shared or inline string, without its pronunciation guides. */
export function richText() {
  let joined = '';
  let beforeGuide = '';
  return {
    open(name: string) {
      if (name === 'rPh') beforeGuide = joined;
    },
    close(name: string, text: string) {
      if (name === 't') joined += text;
      if (name === 'rPh') joined = beforeGuide;
      if (joined.length > MAX_ROW_LENGTH) throw overlongText();
    },
    take() {
      const text = unescapeText(joined);
      joined = '';
      return text;
    },
  };
}

/** A workbook spells what XML cannot hold as `_x000D_`. */
export const unescapeText = (text: string) =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
