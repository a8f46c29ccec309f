import { Hydrated } from './hydrated';
import { Planet } from './planet';

const SIZES = [24, '40px', '4rem'];
const COLORS = ['red', 'lime', 'blue', 'red'];

// Each request renders it afresh.
export const dynamic = 'force-dynamic';

export default function Page() {
  return (
    <>
      {/* Centred, a row would shift whenever the browser paints it before its tallest planet has been parsed. */}
      <main style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: 8 }}>
        {Array.from({ length: 60 }, (_, index) => {
          const color = COLORS[index % COLORS.length];
          return <Planet key={index} size={SIZES[index % 3]} palette={`${color} ${color}`} haloSize={0} paused />;
        })}
      </main>
      <Hydrated />
    </>
  );
}
