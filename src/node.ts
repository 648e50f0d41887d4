// `fichas/node`: the part of the library that needs a file system.

export { readDealFile } from "./node/deal-file.ts";
