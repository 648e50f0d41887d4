// What can be wrong with a link. Nothing here advises on how to write a deal, since nobody types a link.

import type { Refused } from "../../games/game.ts";
import type { Setup } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import type { Language } from "../../games/words.ts";

interface Field {
  readonly field: string;
}

interface Illegal {
  readonly setup: Setup;
  readonly refused: Refused;
}

const whyNot = ({ setup, refused }: Illegal, language: Language): string | undefined =>
  gameOf(setup).words[language].whyNot(refused, setup)?.replace(/\.$/, "");

export const LINK_PROBLEMS = {
  "link-version": (): string => "The link is of a later format",
  "link-too-long": ({ most }: { most: number }): string =>
    `A link has at most ${most.toLocaleString("en")} characters`,
  "link-lacks": ({ field }: Field): string => `The link lacks “${field}”`,
  "link-unknown": ({ field }: Field): string => `“${field}” is not a field of a link`,
  "link-twice": ({ field }: Field): string => `The link has “${field}” twice`,
  "link-number": ({ field, most }: Field & { most: number }): string =>
    `“${field}” must be a whole number from 0 to ${most.toLocaleString("en")}`,
  "link-not-tiles": ({ field, group }: Field & { group: number }): string =>
    `Part ${group} of “${field}” is not made of tiles`,
  "link-uneven": (): string => "The link’s rows are not equally long",
  "link-repeated": ({ tile }: { tile: string }): string => `The link has ${tile} twice`,
  "link-impossible": (): string => "The link’s tiles are not possible in this game, under its rules",
  "link-illegal": (illegal: Illegal): string => whyNot(illegal, "en") ?? "that move is not allowed",
};

export const LINK_PROBLEMS_ES: typeof LINK_PROBLEMS = {
  "link-version": () => "El enlace es de un formato posterior",
  "link-too-long": ({ most }) => `Un enlace tiene como máximo ${most.toLocaleString("es")} caracteres`,
  "link-lacks": ({ field }) => `Al enlace le falta «${field}»`,
  "link-unknown": ({ field }) => `«${field}» no es un campo de un enlace`,
  "link-twice": ({ field }) => `El enlace tiene «${field}» dos veces`,
  "link-number": ({ field, most }) =>
    `«${field}» ha de ser un número entero de 0 a ${most.toLocaleString("es")}`,
  "link-not-tiles": ({ field, group }) => `La parte ${group} de «${field}» no está hecha de fichas`,
  "link-uneven": () => "Las filas del enlace no son igual de largas",
  "link-repeated": ({ tile }) => `La ficha ${tile} está repetida en el enlace`,
  "link-impossible": () => "Las fichas del enlace no son posibles en este juego, con sus reglas",
  "link-illegal": (illegal) => whyNot(illegal, "es") ?? "esa jugada no está permitida",
};
