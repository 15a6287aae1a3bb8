export { answer, failing, hanging, missing } from './line';
export { BROKEN_PICTURE } from './samples/records';
export {
  aList,
  aSelection,
  find,
  ignore,
  longText,
  noItems,
  press,
  submit,
  unfinished,
} from './shorthands';
export { designStories, uiStories } from './stories';
