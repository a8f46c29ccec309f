'use client';
import 'flat-planet';

export const DefinePlanet = () => null;
