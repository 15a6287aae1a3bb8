// Reads, reports on and writes deal sheets. What a row may do to the stock is the catalogue's to say.
export { checkChoices } from './choices';
export { addSheetsCommands } from './export/export.command';
export { importFile } from './import-file';
export { HeaderRefusal } from './reading/header/header-refusal';
