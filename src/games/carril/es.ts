import type { Words } from "../game.ts";
import { formatTile } from "../tile.ts";
import { listed, placeName } from "../words.ts";
import type { problems } from "./en.ts";
import type { RuleName, Setup } from "./rules.ts";

export const es: Words<RuleName, typeof problems, Setup> = {
  summary:
    "lleva el doble de abajo a la izquierda hasta arriba a la derecha; dos caras iguales no pueden juntarse",
  howToPlay: ({ upright }) => [
    "Lleva el doble desde la esquina inferior izquierda hasta la bandera, arriba a la derecha.",
    "Una ficha vecina del hueco se desliza a él, salvo que una de sus caras fuera a tocar otra igual. Solo se comprueba la ficha que se mueve, así que algunas jugadas no tienen vuelta atrás.",
    upright
      ? "Las fichas están de pie: las dos caras tocan la ficha de cada lado, y solo una la de arriba o la de abajo."
      : "Las fichas están tumbadas: las dos caras tocan las fichas de arriba y de abajo, y solo una la de cada lado.",
  ],
  task: () => "Desliza fichas al hueco y lleva el doble a la bandera. Dos caras iguales no pueden juntarse.",
  whyNot({ code, tiles, face }) {
    const [tile, other] = tiles.map(formatTile);
    if (code === "clash") return `${tile} no puede ir ahí: su ${face} tocaría el ${face} de ${other}.`;
    if (code === "wrong-way") return `${tile} solo puede deslizarse hacia el hueco.`;
    return code === "not-adjacent" ? `${tile} no está junto al hueco.` : undefined;
  },
  touch: "Toca una ficha vecina del hueco, o deslízala hacia él con el dedo.",
  arrows: "Deslizar una ficha en esa dirección",
  move: "jugada",
  optimalLine: "una línea lo más corta posible",
  solution: "línea más corta",
  lengths: {
    title: "Longitud de la línea óptima",
    option: ["Curva de profundidad", "Busca cada línea óptima; es lento en tableros grandes."],
  },
  rules: {
    upright: {
      on: ["Fichas de pie", "Las fichas van en vertical, y se tocan otras caras."],
      unusual: ["de pie", "las fichas van en vertical, y se escriben arriba|abajo"],
    },
  },
  problems: {
    "too-narrow": ({ grid }) => `Carril necesita al menos 2 filas y 2 columnas, no ${grid}`,
    "too-few-tiles": ({ grid, suits, needed, fitting }) =>
      `Un tablero de Carril de ${grid} necesita al menos ${needed} palos. Con ${suits} ` +
      (fitting.length > 0 ? `se llenan tableros de hasta ${listed(fitting, "o")}` : "no se llena ninguno"),
    "no-hole": () => "falta el hueco; escribe un punto en la casilla vacía",
    "second-hole": ({ first }) => `hay otro hueco (${placeName(first, "es")}), y Carril solo tiene uno`,
    "no-double": () => "falta el doble; Carril necesita el más alto de su dominó",
    "second-double": ({ tile, double, first }) =>
      `${tile} es un segundo doble, además de ${double} (${placeName(first, "es")}); en Carril solo juega el más alto`,
    "above-double": ({ tile, face }) =>
      `${tile} tiene una cara mayor que la del doble; con ${face}|${face}, las caras van de 0 a ${face}`,
  },
};
