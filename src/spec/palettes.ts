/**
 * The presets' colours, from low to high. On a world with seas or lava, the first two are the deep and the shallow sea.
 */
export const palettes = {
  gasGiant: ['#2f3646', '#6b4a38', '#ad632e', '#cf9858', '#e5c99b', '#f4ecd8', '#dde8ee'],
  ringedGiant: ['#7d6a55', '#b08f5e', '#d2b37c', '#e6cf9f', '#f5e9cc'],
  iceGiant: ['#101f6b', '#1c40b0', '#2f6fdc', '#4fa0ee', '#8fd3f7', '#f0fbff'],
  moon: ['#45464c', '#6b6a6c', '#9b9893', '#c4c0b8', '#f6f3ec'],
  desert: ['#3c302e', '#6e4634', '#b05c34', '#d68a4c', '#ecc08a', '#faead0'],
  ocean: ['#082a5e', '#1c8aa8', '#254a22', '#4a6e32', '#96905a', '#c9a877', '#7d6c5c', '#ffffff'],
  lava: ['#ffc247', '#d92400', '#1c1517', '#33282a', '#54443f', '#80706a'],
  star: ['#3d0a00', '#d43d00', '#ff8a12', '#ffc84a', '#fff6d0'],
  ice: ['#1d4f7c', '#6fb0d0', '#c6e3ee', '#eef7fa', '#ffffff'],
} as const;
