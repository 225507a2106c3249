/**
 * The groups of cards on each screen of each lesson; "?" is a face-down card. Whole hands are a coup, in the order of
 * the felt, and a test holds it and its captions to the rules.
 * @type {Record<string, string[][]>}
 */
export const pictures = {
  mini: [
    ["4d 3s", "Kc 6h"],
    ["7h 8c", "Qd 9s"],
    ["2c 2d 4h", "Jh 7s"],
    ["6s Kd", "Td 7c"],
  ],
  "big-table": [
    ["? ?", "? ?"],
    ["5h", "8s", "9d"],
    ["Qc 3h 2s", "Ad 6c"],
  ],
  "chemin-de-fer": [
    ["? ?", "? ?"],
    ["Kh 8d", "? ?"],
    ["Qs 5h", "? ?"],
  ],
  banque: [["? ?"], ["3c 4h", "Jd 6s", "Ah 4s"], ["? ?", "Kd 5c", "? ? 2h"]],
};
