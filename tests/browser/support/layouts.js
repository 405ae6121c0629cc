// Layouts that several specs play.

/** Cell 6 is a 1 whose mine is cell 0. The column on the right keeps a chord there from winning. */
export const CHORD = ["*..*.", "...*.", "...*."];
export const BEFORE_CHORD = ["F....", ".1...", "....."];
export const AFTER_CHORD = ["F12..", "113..", "002.."];
