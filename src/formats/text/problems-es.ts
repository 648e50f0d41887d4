import { LIMITS } from "../../games/limits.ts";
import type { FileType, TEXT_PROBLEMS } from "./problems.ts";

const FILE_TYPES: Readonly<Record<FileType, string>> = {
  zip: "es una hoja de cálculo, un documento o un archivo zip; guárdalo como CSV o texto sin formato",
  office: "es un archivo de Excel o de Word; guárdalo como CSV o texto sin formato",
  rtf: "es texto con formato; guárdalo sin formato",
  pdf: "es un PDF; copia el reparto a un archivo de texto",
  picture: "es una imagen; escribe el reparto en un archivo de texto",
  compressed: "está comprimido; descomprímelo antes",
  utf32: "es texto en UTF-32; guárdalo en UTF-8",
  binary: "no es texto, o es UTF-16 sin su marca de orden de bytes; guárdalo en UTF-8",
};

const SIDES = { suits: "palos", rows: "filas", cols: "columnas" };
const WAYS: Readonly<Record<string, string>> = {
  up: "arriba",
  down: "abajo",
  left: "izquierda",
  right: "derecha",
};

const NEEDS_SLASHES = "un reparto en una sola línea lleva «/» entre sus filas, o detrás de la única";
const TO_COMMENT = "empieza la línea con «# » para que sea un comentario";

export const TEXT_PROBLEMS_ES: typeof TEXT_PROBLEMS = {
  "not-text": ({ type }) => `Esto ${FILE_TYPES[type]}`,
  "no-deal": () => "el texto no contiene ningún reparto",
  "second-deal": () => "hay un segundo reparto, y solo se esperaba uno",
  "second-board": () => "aquí empieza un segundo tablero; deja solo uno",
  "other-game": ({ game, asked }) => `este reparto es de ${game}, no de ${asked}`,
  "in-boxes": () => "estas fichas están dibujadas en recuadros; escribe cada una en una línea, como 6|5",
  "cut-short": ({ text }) =>
    `el texto acaba en ${text}, como si el reparto estuviera cortado; complétalo, o quita eso`,

  "long-line": () => `una línea tiene como máximo ${LIMITS.maxLineBytes / 2 ** 10} KB`,
  "long-id": () => `un id tiene como máximo ${LIMITS.maxIdLength} caracteres`,
  "long-json": () => `un documento JSON tiene como máximo ${LIMITS.maxJsonBytes / 2 ** 20} MB`,
  "long-side": ({ side, found }) =>
    `un reparto tiene como máximo ${LIMITS.maxSide} ${SIDES[side]}, y este tiene ${found}`,
  "endless-rows": () => `un reparto tiene como máximo ${LIMITS.maxSide} filas; ${NEEDS_SLASHES}`,

  "broken-json": () => "el JSON que empieza aquí está mal formado; revisa sus comillas, comas y corchetes",
  unclosed: () => "el JSON o la lista que empieza aquí está incompleto: sus corchetes no se cierran",
  "json-without-deal": () => "este JSON no contiene ningún reparto; le falta el campo «deal» o «cells»",
  "broken-quotes": () => "en esta fila hay comillas sin cerrar, o dentro de una celda",
  "ragged-record": ({ found, expected }) =>
    `esta fila tiene ${found} ${found === 1 ? "celda" : "celdas"}, y la cabecera ${expected}`,
  "empty-deal": () => "este registro no tiene reparto",
  "bad-field": ({ name, text, example }) => `${text} no vale como «${name}»; escríbelo como ${example}`,
  "error-record": ({ text }) => `este registro tiene un error en vez de una respuesta: ${text}`,
  "not-a-record": ({ text }) => `${text} no es un registro; ${TO_COMMENT}`,
  "no-record": () => "aquí no hay registros: líneas de JSON, o un CSV cuya cabecera tenga «deal» o «verdict»",

  "not-a-deal": ({ text }) => `${text} no es un reparto; ${TO_COMMENT}`,
  "between-rows": ({ text }) => `${text} está entre las filas de un reparto; ${TO_COMMENT}`,
  "maybe-row": ({ text }) =>
    `${text} puede ser un título o una fila dañada; escribe sus fichas como 6|5, o ${TO_COMMENT}`,
  "one-row": () => `esto es solo una fila; ${NEEDS_SLASHES}`,
  "ragged-row": ({ row, length, usual, isAlone }) =>
    `la fila ${row} tiene ${length} ${length === 1 ? "ficha" : "fichas"}, y ${isAlone ? "las demás" : "otra"} ${usual}` +
    (length < usual ? "; escribe un punto donde no haya ficha" : ""),
  "maybe-numbering": () =>
    "01, 02, 03… puede ser una numeración o fichas; quítala, o escribe las fichas como 0|1",

  "not-a-tile": ({ text }) => `${text} no es una ficha; escribe las fichas como 6|5`,
  "not-utf8": ({ text }) => `${text} tiene bytes que no son UTF-8; guarda el archivo en UTF-8`,
  "unordered-faces": ({ text }) =>
    `${text} no dice cómo está puesta la ficha; escribe sus caras en orden, como [6, 5]`,
  "date-cell": ({ text }) =>
    `${text} es una fecha o una hora: una hoja de cálculo ha convertido la ficha. ` +
    "Da formato de texto a las celdas y vuelve a escribirla, o escribe las fichas como 6|5",
  "error-cell": ({ text }) =>
    `${text} no es una ficha, sino un error de una hoja de cálculo; corrige esa celda`,
  "maybe-number": ({ text }) =>
    `${text} puede ser un número o una ficha, porque las demás llevan las caras separadas; escríbela como ellas`,
  "number-cell": ({ text }) =>
    `${text} es un número, no una ficha (las hojas de cálculo quitan el cero de 06); escribe las dos caras, como 0|6`,
  "lies-flat": ({ text }) =>
    `${text} está tumbada, y eso cambia el juego; desmarca la regla de las fichas de pie`,
  "stands-upright": ({ text }) =>
    `${text} está de pie, y eso cambia el juego; marca la regla de las fichas de pie`,

  "not-as-asked": () => "este reparto indica un juego, un tamaño o una regla distintos de los elegidos",
  "two-rules": () => "este reparto da una misma regla como activa y como inactiva",
  "size-not-as-asked": ({ side, found, expected }) =>
    `este reparto tiene ${found} ${SIDES[side]}, y se han elegido ${expected}`,
  "size-not-as-stated": ({ side, found, expected }) =>
    `este reparto tiene ${found} ${SIDES[side]}, pero su texto dice ${expected}; puede que falte una parte`,

  "moves-not-text": () => "Las jugadas han de darse como texto",
  "long-moves": () => `El texto de las jugadas tiene como máximo ${LIMITS.maxJsonBytes / 2 ** 20} MB`,
  "no-moves": () => "El texto que debería tener las jugadas está vacío",
  "no-answer": () => "El programa no ha encontrado ningún plan ni modelo, así que no hay jugadas",
  misnumbered: ({ text }) =>
    `${text} no cuadra con la cuenta de las jugadas; puede que una falte o esté dañada`,
  "missing-tile": ({ text }) => `falta una ficha después de ${text}`,
  "misshapen-move": ({ text, game, example }) =>
    `${text} no es una jugada de ${game}; escríbela como ${example}`,
  "two-directions": ({ move, ways }) => `${move} tiene dos direcciones, ${WAYS[ways[0]]} y ${WAYS[ways[1]]}`,
};
