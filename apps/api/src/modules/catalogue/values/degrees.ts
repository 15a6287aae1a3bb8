import { Fault, MAX_TYPED_LENGTH, plainTyping } from './typed-values';

const PART = String.raw`(\d\d?(?:\.\d+)?)`;
const DECIMAL = /^(\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?= ?°?$)/;
const SEXAGESIMAL = new RegExp(
  String.raw`^(\d{1,3})(?: ?° ?|[ :])${PART}(?: ?['’′]|(?:(?: ?['’′] ?|[ :])${PART} ?(?:["”]|['’′]{2})?))$`,
);

const notDegrees = new Fault('is not in degrees, such as -1.2841 or 1°17\'03"S');

/** Decimal degrees with a point or a comma, or degrees, minutes and seconds, signed or lettered. */
export function readDegrees(cell: string): number | Fault {
  if (cell.length > MAX_TYPED_LENGTH) return notDegrees;
  const text = plainTyping(cell.replace(/[º˚]/g, '°')).replace(/,$/, '').replaceAll(',', '.');
  const [, before, sign, digits = '', after] =
    /^([nsew])? ?([+-])? ?(.*?) ?([nsew])?$/.exec(text) ?? [];
  const size = sizeOf(digits);
  if (size === undefined) return notDegrees;
  const side = before ?? after;
  const isNegativeSide = side === 's' || side === 'w';
  if ((before && after) || (side && sign && (sign === '-') !== isNegativeSide)) {
    return new Fault('has a sign and a compass letter that disagree');
  }
  if (size > 180) return new Fault('is more than 180 degrees: has it lost its decimal point?');
  return sign === '-' || isNegativeSide ? -size : size;
}

function sizeOf(digits: string) {
  const decimal = DECIMAL.exec(digits);
  if (decimal) return Number(decimal[0]);
  const [, degrees, minutes = 0, seconds = 0] = SEXAGESIMAL.exec(digits) ?? [];
  if (!degrees || Number(minutes) >= 60 || Number(seconds) >= 60) return undefined;
  return Number((Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600).toFixed(7));
}
