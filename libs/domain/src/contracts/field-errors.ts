import type { ValidationError } from 'yup';
import { type CoreMessages, fields as english } from '../messages/en/core';
import { reword } from '../messages/languages';

interface Broken {
  min?: number;
  values?: string;
  type?: string;
  spec?: { optional?: boolean; meta?: { maxLength?: number; minimum?: number; maximum?: number } };
}

/**
 * What is wrong with each field, in the language of `messages`. A schema is one value for every
 * language and speaks English, so forms and the server both word its errors through this.
 */
export function fieldErrors(error: ValidationError, { fields }: CoreMessages) {
  const errors: Record<string, string> = {};
  for (const fault of error.inner.length ? error.inner : [error]) {
    // Yup quotes a name that has brackets in it, such as `price[lte]`.
    const path = (fault.path ?? '').replace(/^\["(.*)"\]$/, '$1');
    errors[path] ??= fields === english ? fault.message : translate(fault, path, fields);
  }
  return errors;
}

function translate(fault: ValidationError, path: string, fields: CoreMessages['fields']) {
  const sentence = reword(fault.message, english, fields);
  if (sentence !== fault.message) return sentence;

  const name = fields.name(path);
  const { min, values, type, spec } = (fault.params ?? {}) as Broken;
  const { maxLength, minimum, maximum } = spec?.meta ?? {};
  if (/^(required|optionality|nullable)$/.test(fault.type ?? ''))
    return spec?.optional ? fields.invalid(name) : fields.missing(name);
  if (fault.type === 'integer') return fields.notWhole(name);
  if (fault.type === 'storable') return fields.unstorable(name);
  if (fault.type === 'oneOf' && values) return fields.notOneOf(name, values);
  if (minimum !== undefined && maximum !== undefined)
    return fields.outOfRange(name, minimum, maximum);
  if (fault.type === 'max' && maxLength) return fields.tooLong(name, maxLength);
  if (fault.type === 'min' && maxLength && min) return fields.tooShort(name, min);
  return type === 'boolean' ? fields.notFlag(name) : fields.invalid(name);
}
