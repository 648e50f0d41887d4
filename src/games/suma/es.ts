import type { Words } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { formatTile, pips, setSize } from "../tile.ts";
import { listed } from "../words.ts";
import { type Fit, type problems, someOf } from "./en.ts";
import { isOddSet, pairTotal, type RuleName, type Setup } from "./rules.ts";

function fitting({ suits, grids }: Fit): string {
  return `${suits} palos tienen ${setSize(suits)} fichas y llenan ${listed(grids, "o")}`;
}

export const es: Words<RuleName, typeof problems, Setup> = {
  summary: "vacía las columnas retirando de su pie parejas cuyos puntos den el total",
  howToPlay: (setup) => [
    `Vacía el tablero retirando parejas de fichas cuyos puntos sumen ${pairTotal(setup)}, el doble de la cara más alta.`,
    `Las dos han de ser el pie de una columna, su ficha más baja.${setup.columnSum ? " Con suma en columna, un pie también puede salir con la ficha que tiene justo encima." : ""}`,
    ...(isOddSet(setup.suits)
      ? ["Este dominó tiene un número impar de fichas, así que ganas cuando queda una."]
      : []),
  ],
  task: (setup) => `Retira del pie de las columnas parejas que sumen ${pairTotal(setup)}.`,
  whyNot({ code, tiles }, setup) {
    const [tile, other] = tiles.map(formatTile);
    if (code === "wrong-total")
      return `${tile} y ${other} suman ${pips(tiles[0]) + pips(tiles[1])}, no ${pairTotal(setup)}.`;
    const rule = setup.columnSum
      ? "La ficha que está justo encima de un pie puede salir, pero solo con ese pie."
      : "Con estas reglas solo pueden salir los pies.";
    return code === "not-foot" ? `${tile} no es el pie de su columna. ${rule}` : undefined;
  },
  touch: "Toca una ficha y luego su pareja. Tócala otra vez para soltarla.",
  arrows: "Ir de ficha en ficha",
  move: "pareja",
  optimalLine: "la línea con más parejas",
  solution: "emparejamiento ganador",
  lengths: {
    title: "Máximo de parejas retiradas",
    option: ["Máximo de parejas", "Busca cada línea óptima; es lento con muchos palos."],
  },
  rules: {
    columnSum: {
      on: ["Suma en columna", "Un pie también puede salir con la ficha que tiene encima."],
      unusual: ["sin suma en columna", "un pie no puede salir con la ficha que tiene encima"],
    },
    leaveOne: {
      on: ["Dejar una", "Con un número impar de fichas, se gana cuando queda una."],
      unusual: ["dejar una", "con un número impar de fichas, se gana cuando queda una"],
    },
  },
  problems: {
    "no-such-set": ({ grid, tiles, nearest }) =>
      `Suma reparte un dominó entero, y ninguno tiene las ${tiles} fichas de un tablero de ${grid}. ${nearest.map(fitting).join("; ")}`,
    misfit: ({ fit }) => `Las fichas no encajan en ese tablero: ${fitting(fit)}`,
    "too-long": ({ fit, other, rows }) =>
      `Harían falta ${other} ${rows ? "columnas" : "filas"}, y el máximo es ${LIMITS.maxSide}: ${fitting(fit)}`,
    "odd-set": ({ suits }) =>
      `${suits} palos tienen ${setSize(suits)} fichas, un número impar, así que las parejas nunca vacían el tablero. ` +
      "Marca la regla «Dejar una», o elige otro dominó",
    "partial-set": ({ cells, hasGaps, suits, missing }) =>
      `estas ${cells} ${hasGaps ? "casillas" : "fichas"} no son un dominó entero: ` +
      `el de caras de 0 a ${suits - 1} tiene ${setSize(suits)}` +
      (missing.length > 0 ? `. Faltan: ${someOf(missing)}. Escribe un punto por cada ficha retirada` : ""),
    "above-set": ({ tile, suits }) =>
      `${tile} tiene una cara demasiado alta: en ${setSize(suits)} casillas cabe el dominó de caras de 0 a ${suits - 1}`,
    "buried-gap": () => "una ficha retirada tiene otras debajo; solo se puede retirar el pie de una columna",
    unpaired: ({ total, tiles }) =>
      `las fichas retiradas no forman parejas de ${total} puntos; sin pareja: ${someOf(tiles)}`,
  },
};
