/** The flat colours of every drawing. They read on ivory, on the dark surface and on felt. */
export const PAINT = {
  paper: '#fffdf7',
  edge: '#b9a67c',
  ink: '#22302a',
  red: '#c9303c',
  deepRed: '#9a1f2d',
  navy: '#27407a',
  sky: '#8fc1de',
  green: '#2b9160',
  deepGreen: '#17643f',
  wood: '#7a4a26',
};

export const METALS = {
  bronze: { light: '#f0bf93', mid: '#d6935c', deep: '#a4622f', ink: '#4f2a0e' },
  silver: { light: '#f1f4f7', mid: '#c9d1d9', deep: '#8a96a3', ink: '#333e4a' },
  gold: { light: '#fde8a6', mid: '#f2c350', deep: '#bf8820', ink: '#573a06' },
};

export type Metal = keyof typeof METALS;
