import 'flat-planet';
import type {} from 'flat-planet/jsx-ssr';
import { useEffect, useState } from 'react';

/** It turns from blue to red when it hears the load event. */
export function Page() {
  const [color, setColor] = useState('blue');
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  return (
    <main data-hydrated={isHydrated}>
      <flat-planet
        size={64}
        palette={`${color} ${color}`}
        haloColor="teal"
        haloSize={0}
        lightAzimuth={0}
        reliefShadows="false"
        relief-refine="false"
        paused
        controls={false}
        onLoadCapture={() => setColor('red')}
      />
    </main>
  );
}

// The types must refuse what a server's markup cannot carry.
export const lost = () => [
  // @ts-expect-error
  <flat-planet palette={['red', 'red']} />,
  // @ts-expect-error
  <flat-planet reliefShadows={false} />,
  // @ts-expect-error
  <flat-planet relief-refine={false} />,
  // @ts-expect-error
  <flat-planet onload={() => {}} />,
  // @ts-expect-error
  <flat-planet onLoad={() => {}} />,
  // @ts-expect-error
  <flat-planet source={new Image()} />,
];
