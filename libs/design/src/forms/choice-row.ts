import { row } from '../theme/mixins';

/** As the `sx` of a label that holds a radio or a checkbox. Apart from the fields, which bring Formik. */
export const choiceRow = {
  ...row,
  gap: 1.5,
  minHeight: 44,
  cursor: 'pointer',
  '& input': {
    flex: 'none',
    width: 20,
    height: 20,
    m: 0,
    color: 'primary.main',
    accentColor: 'currentColor',
  },
};
