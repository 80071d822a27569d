// The entry `surefoot/config`: text files, keybinds and input names. It needs neither three nor a page.
export { isRecord } from './formats/text/conform.ts';
export { decodeText } from './formats/text/decode.ts';
export { FileError, messageOf, quote } from './formats/text/file-error.ts';
export { parseDocument } from './formats/text/json.ts';
export { didYouMean, foldName, suggest } from './formats/text/suggest.ts';
export {
  CONFIG_FILE_LIMIT,
  type Entry,
  isVersion,
  keyOf,
  TomlDocument,
  unknown,
  type Value,
} from './formats/toml/document.ts';
export { addEntry, replaceValue, tomlLiteral } from './formats/toml/edit.ts';
export {
  INPUTS,
  isPadInput,
  KEYS,
  MOUSE_BUTTONS,
  PAD_AXES,
  PAD_AXIS_INPUTS,
  PAD_BUTTONS,
  type PadAxis,
  type PadButton,
  WHEEL,
} from './input/inputs.ts';
