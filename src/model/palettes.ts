/** Low to high. Worlds with seas or lava spend their first two colours on them, deep then shallow. */
export const palettes = {
  gasGiant: ['#3d3a4a', '#7a4630', '#b4683a', '#cf9c6c', '#e6d0ae', '#f1ebdf', '#dfe9f2'],
  ringedGiant: ['#7d6a55', '#b08f5e', '#d2b37c', '#e6cf9f', '#f5e9cc'],
  iceGiant: ['#101f6b', '#1c40b0', '#2f6fdc', '#4fa0ee', '#8fd3f7', '#f0fbff'],
  moon: ['#45464c', '#6b6a6c', '#9b9893', '#c4c0b8', '#f6f3ec'],
  desert: ['#40302c', '#7a4630', '#b8643a', '#d88f54', '#e9bb85', '#f7e2c0'],
  ocean: ['#082a5e', '#1c8aa8', '#2c5a28', '#55803a', '#a39a5c', '#c9a877', '#7d6c5c', '#ffffff'],
  lava: ['#ffc247', '#d92400', '#1c1517', '#33282a', '#54443f', '#80706a'],
  ice: ['#2c5f8a', '#5d9fc4', '#a3d0e4', '#dcedf3', '#ffffff'],
} as const;
