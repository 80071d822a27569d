// The entry `surefoot/config`: text files, keybinds and input names. It needs neither three nor a page.
export { kindOf, kindOfFile, limitFor } from './formats/kind.ts';
export { fileNameOf, resolvePath } from './formats/level/source.ts';
export { tuningSchema } from './formats/level/tuning-schema.ts';
export { isRecord } from './formats/text/conform.ts';
export { decodeText } from './formats/text/decode.ts';
export { FileError, messageOf, quote } from './formats/text/file-error.ts';
export { checkDocument, parseDocument } from './formats/text/json.ts';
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
export { tuningFileSchema } from './formats/tuning-file.ts';
export { Actions, type Bindings, type Button } from './input/actions.ts';
export {
  INPUTS,
  isPadInput,
  PAD_AXES,
  PAD_BUTTONS,
  type Pad,
  type PadAxis,
  type PadButton,
  type PadEvent,
  type PadKind,
} from './input/inputs.ts';
export { readKeybinds } from './input/keybinds/read.ts';
export { editKeybinds, keybindsText } from './input/keybinds/write.ts';
export { actionLabels, type Device, type Layout, labelOf, promptInput, readLayout } from './input/labels.ts';
